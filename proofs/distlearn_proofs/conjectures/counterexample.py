"""A case in which a conjecture is false, or seems so, with the facts that make it so."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from textwrap import indent
from typing import NamedTuple, Self

from distlearn import Automaton, Grammar, Progress, Word, WordList, show
from distlearn_proofs.conjectures.conjecture import Conjecture
from distlearn_proofs.conjectures.judging import Judge
from distlearn_proofs.conjectures.truth import Finding, Truth
from distlearn_proofs.conjectures.universes.finite import FiniteLanguages
from distlearn_proofs.conjectures.universes.universe import Case, Member, Universe
from distlearn_proofs.conjectures.vocabulary import Sort
from distlearn_proofs.verdicts.verdict import Evidence


class Fact(NamedTuple):
    """One predicate of the conjecture, as it was written."""

    statement: str
    truth: Truth
    evidence: Evidence | str | None


@dataclass(frozen=True)
class Counterexample:
    """The value of each variable."""

    languages: Mapping[str, WordList | Automaton | Grammar]
    words: Mapping[str, Word]
    truth: Truth
    facts: tuple[Fact, ...]

    @classmethod
    def replayed(
        cls,
        conjecture: Conjecture,
        universe: Universe[Member],
        case: Case[Member],
        progress: Progress,
    ) -> Self:
        """Judge the case afresh."""
        truth, _, values = Judge(conjecture, universe, progress).judge(case)
        facts = []
        for index, value in values.items():
            node = conjecture.nodes[index]
            if isinstance(value, Finding) and conjecture.is_atom(node):
                facts.append(Fact(conjecture.spelling(node), *value))
        languages = map(universe.language, case.members)
        is_finite = isinstance(universe, FiniteLanguages)
        shown = [WordList(each.words()) if is_finite else each for each in languages]
        return cls(
            dict(zip(conjecture.variables(Sort.LANGUAGE), shown, strict=True)),
            dict(zip(conjecture.variables(Sort.WORD), case.words, strict=True)),
            truth,
            tuple(facts),
        )

    def to_data(self) -> dict[str, object]:
        """A finite language as its list of words, and any other as its JSON file."""
        return {
            "languages": {
                name: list(map(list, each.words()))
                if isinstance(each, WordList)
                else json.loads(each.to_json())
                for name, each in self.languages.items()
            },
            "words": {name: list(word) for name, word in self.words.items()},
            "facts": [
                {
                    "statement": statement,
                    "truth": str(truth),
                    "evidence": found.to_data() if isinstance(found, Evidence) else found,
                }
                for statement, truth, found in self.facts
            ],
        }

    def __str__(self) -> str:
        lines = [
            f"{name} = {{{', '.join(map(show, each.words()))}}}"
            if isinstance(each, WordList)
            else f"{name} =\n{indent(str(each), '  ')}"
            for name, each in self.languages.items()
        ]
        lines += [f"{name} = {show(word)}" for name, word in self.words.items()]
        for statement, truth, evidence in self.facts:
            lines.append(f"{truth}: {statement}")
            if evidence is not None:
                lines.append(indent(str(evidence), "  "))
        return "\n".join(lines)
