"""A proof of convergence, for a person."""

from collections.abc import Sequence

from distlearn import Word, show
from distlearn_proofs.certificates.hypothesis import Cut, joined
from distlearn_proofs.certificates.primes import UniquePrimes, explained

_WEAK = """\
So from any sample of the language, the hypothesis lies inside the language, and it grows with the
sample. Z3 proves the base and the steps of both inductions: see the lemmas sound-… and growing-…
of `distlearn check lemmas`. It remains to show that one hypothesis has every word."""
_STRONG = """\
The strong learner's tests of congruence are therefore exact. The sample shows each prime to be one,
and has a substring in the class of β for each rule N → M β. Every larger sample does too (the lemma
shown-cut), so from each the learner writes the canonical grammar, up to its nonterminals' names."""


def explain(
    target: UniquePrimes,
    sample: Sequence[Word],
    cuts: Sequence[Cut],
    inclusion: str,
    by_system: bool,
) -> str:
    """Substitutability, the general theorem, the rules that the sample gives, and the primes."""
    rules = [f"{_nonterminals([joined(cut)])} → {_nonterminals(cut)}" for cut in cuts]
    lines = [
        "Write ⌈u⌉, or N<u>, for the component of u in the substitution graph of the sample",
        *(f"  {show(word)}" for word in sample),
        "The hypothesis starts from the components of these words. It has ⌈a⌉ → a for each letter"
        + (", and" if rules else "."),
        *(f"  {rule}" for rule in rules),
        f"These rules generate every word of the {'reduction system' if by_system else 'grammar'}:",
        *(f"  {line}" for line in inclusion.split("\n")),
    ]
    strong = [] if target.canonical is None else [target.canonical.explain(), _STRONG]
    return "\n\n".join([explained(target.substitutable), _WEAK, "\n".join(lines), *strong])


def _nonterminals(words: Sequence[Word]) -> str:
    return " ".join(f"⌈{show(word)}⌉" for word in words)
