"""Properties of one grammar. They can put its language in a class, and never outside one."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Never

from distlearn import Family, Grammar, LanguageClass, Nonterminal, Rule
from distlearn_proofs.registry import CHECKS
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict

SET_SIZES = (1, 2)
METHOD = "this grammar"

_NAMES = (
    "very-simple",
    "reversible-grammar",
    "unambiguous",
    "nts",
    "congruential",
    "context-deterministic",
)
PROPERTIES: Mapping[str, Callable[..., Verdict[Evidence]]] = {
    **{name: CHECKS[name].run for name in _NAMES},
    **{
        f"{name} -k {k}": partial(CHECKS[name].run, k=k)
        for name in ("finite-kernel", "finite-context")
        for k in SET_SIZES
    },
}
"""Each is named as `distlearn check` is given it, and is called as `CheckEntry.run` is."""


def properties_for(language_class: LanguageClass) -> tuple[str, ...]:
    """Those that together put a grammar's language in the class."""
    k = language_class.k
    names = {
        Family.REVERSIBLE_GRAMMAR: ("reversible-grammar",),
        Family.UNAMBIGUOUS_NTS: ("unambiguous", "nts"),
        Family.CONGRUENTIAL: ("congruential",),
        Family.CONTEXT_DETERMINISTIC: ("context-deterministic",),
        Family.FINITE_KERNEL: (f"finite-kernel -k {k}",),
        Family.FINITE_CONTEXT: (f"finite-context -k {k}",),
        Family.CONJUNCTIVE: (f"finite-context -k {k}",),
    }.get(language_class.family, ())
    return names if PROPERTIES.keys() >= set(names) else ()


def from_grammar(
    grammar: Grammar, language_class: LanguageClass, verdicts: Mapping[str, Verdict[Evidence]]
) -> Verdict[Never]:
    """What the `verdicts` on the grammar say of its language. It is never a refutation."""
    own = [verdicts[name] for name in properties_for(language_class)]
    if any(each.outcome is Outcome.REFUTED for each in own):
        return _undecided("this grammar does not show it, and another may")
    if undecided := [each for each in own if not each]:
        return _undecided(f"the check of this grammar is undecided: {undecided[0].reason}")
    if not all(_has_form(rule, language_class.family) for rule in grammar.rules):
        return _undecided("this grammar has the property, but not the class's forms of rule")
    bounds = [each.bound for each in own if each.outcome is Outcome.HOLDS]
    bound = min((each for each in bounds if each is not None), default=None)
    return Verdict(Outcome.HOLDS if bounds else Outcome.PROVED, bound=bound, method=METHOD)


def _has_form(rule: Rule, family: Family) -> bool:
    inner = sum(isinstance(symbol, Nonterminal) for symbol in rule.body)
    if family is Family.CONTEXT_DETERMINISTIC:
        return (len(rule.body), inner) in ((0, 0), (1, 0), (2, 1), (2, 2))
    return inner <= 2 or "k" not in family.parameters


def _undecided(reason: str) -> Verdict[Never]:
    return Verdict(Outcome.UNKNOWN, method=METHOD, reason=reason)
