"""A proof that a grammar's language is k,l-substitutable: it is that of a cancellative system.

Theorem. Let the system meet the conditions of `cancellation`. Give each nonterminal some forms, so
that for each rule, any choice of forms for the body reduces to a form of the head. Let a start
symbol have only axioms and ε. Then, by induction on trees, the system has each non-empty word of
the grammar. If the grammar also has each word of the system, the two languages differ at most in ε,
on which substitutability does not depend.

A k,l-substitutable language stays so when k or l grows.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Self, TypeAlias

from distlearn.certificates import cancellation, inclusion
from distlearn.certificates.inclusion import InclusionProof
from distlearn.certificates.recogniser import Recogniser
from distlearn.certificates.reduction_system import Form, ReductionSystem, steps
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Symbol
from distlearn.languages.nonterminal import Nonterminal
from distlearn.progress import Progress, silent
from distlearn.words.word import show
from distlearn.work import Budget

Forms: TypeAlias = Mapping[Nonterminal, tuple[Form, ...]]


@dataclass(frozen=True)
class Reduction:
    """A reduction system, with the evidence that it has a grammar's language."""

    system: ReductionSystem
    forms: Forms
    """What the words of each useful nonterminal reduce to. The empty form stands for ε."""
    inclusion: InclusionProof
    """That the grammar has every word of `system.grammar()`."""

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The inverse of `to_data`. Only the shape is checked here."""
        from distlearn.certificates.reduction_shapes import SavedReduction

        saved = SavedReduction.decode(data, "certificate")
        rules = {rule.body: rule.head for rule in saved.rules}
        system = ReductionSystem(rules, saved.axioms, saved.morphism, saved.k, saved.l, saved.types)
        forms = {Nonterminal(name): own for name, own in saved.forms.items()}
        return cls(system, forms, InclusionProof.from_data(saved.inclusion))

    def to_data(self) -> dict[str, object]:
        """A form is a list of the system's symbols."""
        system = self.system
        return {
            "kind": "reduction",
            "rules": [{"body": list(body), "head": head} for body, head in system.rules.items()],
            "axioms": list(map(list, system.axioms)),
            "morphism": {token: list(image) for token, image in system.morphism.items()},
            "k": system.k,
            "l": system.l,
            "types": {symbol: list(word) for symbol, word in system.types.items()},
            "forms": {each.name: list(map(list, own)) for each, own in self.forms.items()},
            "inclusion": self.inclusion.to_data(),
        }

    def explain(self) -> str:
        """The proof for a person."""
        from distlearn.certificates.reduction_text import explain

        return explain(self.system, self.forms, self.inclusion.explain())

    def __str__(self) -> str:
        system = self.system
        return f"re-checked: symbols {len(system.symbols):,}, reduction rules {len(system.rules):,}"


def flaw(
    grammar: Grammar,
    certificate: Reduction,
    k: int = 0,
    l: int = 0,
    empty: bool = False,
    progress: Progress = silent,
) -> str | None:
    """Why it does not show the language k,l-substitutable, or None if it does.

    With `empty`, the empty string counts as a substring too.
    """
    system, budget = certificate.system, steps(progress)
    if system.k > k or system.l > l:
        return f"the system is for k = {system.k} and l = {system.l}, which claims less"
    return (
        cancellation.flaw(system, budget)
        or forms_flaw(grammar, system, certificate.forms, budget)
        or (next(_not_units(grammar, system, budget), None) if empty and k + l == 0 else None)
        or inclusion.flaw(system.grammar(None, budget), grammar, certificate.inclusion, progress)
    )


def forms_flaw(
    grammar: Grammar, system: ReductionSystem, forms: Forms, budget: Budget | None = None
) -> str | None:
    """Why the forms do not show that each non-empty word of the grammar reduces to an axiom."""
    budget = budget or steps()
    known: dict[Symbol, tuple[Form, ...]] = {t: (image,) for t, image in system.morphism.items()}
    known.update(forms.items())
    for start in grammar.starts:
        if start not in forms or not set(forms[start]) <= {(), *system.axioms}:
            return f"the words of the start symbol {start} are not shown to reduce to an axiom"
    for rule in grammar.rules:
        if rule.head not in forms or () in map(known.get, rule.body):
            continue  # nothing is claimed of the head, or the body derives no word
        if any(symbol not in known for symbol in rule.body):
            return f"a symbol in {rule} has no form"
        if not products(system, map(known.__getitem__, rule.body), budget) <= set(forms[rule.head]):
            return f"the body of {rule} does not reduce to a form of its head"
    return None


def products(
    system: ReductionSystem, choices: Iterable[Iterable[Form]], budget: Budget
) -> set[Form]:
    """The normal forms of the concatenations of one form from each choice."""
    found: set[Form] = {()}
    for choice in choices:
        budget.spend(sum(1 + len(form) + len(more) for form in found for more in choice))
        found = {system.normal_form(form + more) for form in found for more in choice}
    return found


def _not_units(grammar: Grammar, system: ReductionSystem, budget: Budget) -> Iterator[str]:
    """Whatever shares a context with ε must have the contexts of ε.

    If lvr and lr are words, cancelling leaves an X that is also the normal form of X·h(v) or of
    h(v)·X. The second gives the first: cancelling X shows vv ≡ v, and that cancels down to the last
    symbol of h(v)↓. Or else l and r are empty, and h(v) reduces to the axiom.
    """
    has_empty_word = Recogniser(grammar, budget.progress).generates(())
    loops = [p for x, p, y in cancellation.quotients(system, budget) if p and x == y]
    for form in chain(loops, system.axioms if has_empty_word else ()):
        if (form in system.axioms) != has_empty_word:
            yield f"only one of ε and {show(form)} is a word"
        for symbol in system.symbols:
            sides = ((symbol, *form), (*form, symbol))
            if any(system.normal_form(side) != (symbol,) for side in sides):
                yield f"{show(form)} shares a context with ε, but does not vanish beside {symbol}"
