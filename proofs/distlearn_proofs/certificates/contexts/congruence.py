"""A proof that two words are congruent, or that all the words of some nonterminals are.

Theorem. Give each nonterminal A a word w(A). If w(α) is congruent to w(A) for each rule A → α,
then every word of A is congruent to w(A), by induction on trees.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from distlearn import Grammar, Nonterminal, Progress, Rule, Word, show
from distlearn.certificates.reduction import Reduction
from distlearn.progress import silent
from distlearn.work import Budget
from distlearn_proofs.certificates.contexts.covering import read_automaton
from distlearn_proofs.certificates.contexts.grounds import (
    ByAutomaton,
    ByInclusions,
    ByNts,
    ByReduction,
    Grounds,
)
from distlearn_proofs.certificates.contexts.implication import Implication
from distlearn_proofs.certificates.contexts.transduction import Form
from distlearn_proofs.certificates.nts import NtsCertificate
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.regular.inside import steps
from distlearn_proofs.certificates.symbols import useful_part


@dataclass(frozen=True)
class Congruence:
    """Pairs of congruent words, and why they are."""

    pairs: tuple[tuple[Word, Word], ...] = ()
    grounds: Grounds = field(default_factory=ByInclusions)
    words: Mapping[Nonterminal, Word] = field(default_factory=dict, hash=False)
    """w(A), for each nonterminal whose words are claimed to lie in one class."""

    @property
    def premises(self) -> tuple[Word, ...]:
        """The first word of each pair."""
        return tuple(u for u, _ in self.pairs)

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The inverse of `to_data`. Only the shape is checked here."""
        from distlearn_proofs.certificates.contexts import shapes

        saved = shapes.Congruence.decode(data, "certificate")
        grounds: Grounds = ByInclusions(tuple(map(Implication.from_data, saved.proofs)))
        if saved.by == "automaton":
            grounds = ByAutomaton(read_automaton(saved.proof))
        elif saved.by == "nts":
            grounds = ByNts(NtsCertificate.from_data(saved.proof))
        elif saved.by == "reduction":
            grounds = ByReduction(Reduction.from_data(saved.proof))
        return cls(saved.pairs, grounds, {Nonterminal(n): w for n, w in saved.words.items()})

    def to_data(self) -> dict[str, object]:
        """A word is a list of tokens."""
        return {
            "kind": "congruence",
            "words": {each.name: list(word) for each, word in self.words.items()},
            "pairs": [[list(u), list(v)] for u, v in self.pairs],
            **self.grounds.to_data(),
        }

    def explain(self) -> str:
        """The proof for a person."""
        lines = [f"Each word of {a} is congruent to {show(w)}." for a, w in self.words.items()]
        if not self.pairs:
            return "\n".join((*lines, "No two different words need to be compared."))
        lines += ["That follows, by induction over the rules, from these pairs."] * bool(lines)
        lines += [f"  {show(u)} ≡ {show(v)}" for u, v in self.pairs]
        return "\n".join((*lines, self.grounds.explain()))

    def __str__(self) -> str:
        return f"re-checked: congruent pairs {len(self.pairs):,}"


def spelt(form: Form, words: Mapping[Nonterminal, Word]) -> Word | None:
    """w(α), if each nonterminal of the form has a word."""
    if not all(isinstance(symbol, str) or symbol in words for symbol in form):
        return None
    return tuple(t for s in form for t in ((s,) if isinstance(s, str) else words[s]))


def pairs_flaw(
    language: object, wanted: Iterable[tuple[Word, Word]], proof: Congruence, budget: Budget
) -> str | None:
    """None only if the two words of each wanted pair are congruent."""
    listed = {*proof.pairs, *((v, u) for u, v in proof.pairs)}
    for u, v in wanted:
        if u != v and (u, v) not in listed:
            return f"the proof does not compare {show(u)} with {show(v)}"
    return proof.grounds.flaw(language, proof.pairs, budget)


def classes_flaw(grammar: Grammar, proof: Congruence, budget: Budget) -> str | None:
    """None only if each word of each A in `proof.words` is congruent to w(A)."""
    wanted = []
    for head, body in grammar.rules:
        if head in proof.words:
            budget.spend(sum(len(proof.words.get(s, ())) for s in body if not isinstance(s, str)))
            if (word := spelt(body, proof.words)) is None:
                return f"a nonterminal in {Rule(head, body)} has no word"
            wanted.append((proof.words[head], word))
    return pairs_flaw(grammar, wanted, proof, budget)


def congruent_flaw(
    language: object, u: Word, v: Word, proof: Congruence, progress: Progress = silent
) -> str | None:
    """None only if every context accepts both words or neither."""
    own = useful_part(language) if isinstance(language, Grammar) else language
    return pairs_flaw(own, [(u, v)], proof, steps(progress))


def congruential_flaw(
    grammar: Grammar, proof: Congruence, progress: Progress = silent
) -> str | None:
    """None only if the words of each useful nonterminal are congruent with each other."""
    grammar = useful_part(grammar)
    if missing := [each for each in grammar.nonterminals if each not in proof.words]:
        return f"nothing is shown of {missing[0]}"
    return classes_flaw(grammar, proof, steps(progress))


def _congruent(claim: Obligation, proof: Congruence) -> str | None:
    u, v = claim.word("u"), claim.word("v")
    return congruent_flaw(claim.language("language"), u, v, proof, claim.progress)


def _congruential(claim: Obligation, proof: Congruence) -> str | None:
    return congruential_flaw(claim.typed("grammar", Grammar), proof, claim.progress)


CONGRUENT = Checker(Congruence.from_data, _congruent)
CONGRUENTIAL = Checker(Congruence.from_data, _congruential)
