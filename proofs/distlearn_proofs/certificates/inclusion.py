"""The certificate of a comparison: a proof of each inclusion that is claimed.

An inclusion is shown by images or by lemmas, which `distlearn.certificates.inclusion` checks. Or an
automaton has just the words of the larger language, and accepts every word of the smaller.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import indent
from typing import NamedTuple, Self

from distlearn import Automaton, Grammar, InputError, Progress, WordList
from distlearn.automata import json_format as automaton_json
from distlearn.certificates import inclusion
from distlearn.certificates.inclusion import ByImages, InclusionProof
from distlearn.certificates.lemmas import renamed_apart
from distlearn.context_free import json_format as grammar_json
from distlearn.context_free.inclusion import Inclusion
from distlearn.graphs import reachable
from distlearn.progress import silent
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.regular.inside import inside_flaw, steps
from distlearn_proofs.certificates.regular.language import language_flaw
from distlearn_proofs.verdicts.verdict import FORMAT_VERSION, Verdict


class Induction(NamedTuple):
    """Lemmas, with the grammars that they are about."""

    smaller: Grammar
    larger: Grammar
    proof: InclusionProof


def entry(smaller: Grammar, larger: Grammar, proof: InclusionProof) -> Inclusion | Induction:
    """A proof as a `Certificate` holds it."""
    if isinstance(proof, ByImages):
        return Inclusion(smaller, larger, proof.images, proof.derivations)
    return Induction(smaller, larger, proof)


@dataclass(frozen=True)
class Certificate:
    """Proofs of inclusion, each with its grammars, and an automaton for any that is left."""

    inclusions: tuple[Inclusion | Induction, ...]
    automaton: Automaton | None = None

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Read the certificate of a saved verdict. Only its shape is checked here."""
        if (saved := Verdict.from_json(text).certificate) is None:
            raise InputError("this verdict has no certificate; run the check itself again")
        return cls.from_data(saved.to_data())

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The inverse of `to_data`."""
        from distlearn_proofs.verdicts import shapes

        saved = shapes.Certificate.decode(data, "certificate", FORMAT_VERSION)
        inclusions = tuple(map(_read_entry, saved.inclusions))
        if saved.automaton is None:
            return cls(inclusions)
        return cls(inclusions, Automaton(*automaton_json.from_data(saved.automaton)))

    def to_data(self) -> dict[str, object]:
        """Symbols are written as in a grammar's JSON."""
        data: dict[str, object] = {"inclusions": list(map(_entry_data, self.inclusions))}
        if (automaton := self.automaton) is not None:
            data["automaton"] = automaton_json.to_data(0, automaton.arcs, automaton.accepting)
        return data

    def explain(self) -> str:
        """The proof for a person."""
        parts = list(map(_explain_entry, self.inclusions))
        if self.automaton is not None:
            which = "the other inclusion" if parts else "each inclusion"
            parts.append(
                f"For {which}, this automaton has just the words of the larger language, and "
                f"accepts every word of the smaller:\n{self.automaton}"
            )
        return "\n\n".join(parts)

    def __str__(self) -> str:
        counts = dict.fromkeys(("images", "derivations", "lemmas", "states"), 0)
        for proof in map(_proof, self.inclusions):
            if isinstance(proof, ByImages):
                counts["images"] += sum(map(len, proof.images.values()))
                counts["derivations"] += len(proof.derivations)
            elif isinstance(proof, inclusion.ByLemmas):
                counts["lemmas"] += len(proof.lemmas)
        counts["states"] = 0 if self.automaton is None else len(self.automaton.moves)
        shown = ", ".join(f"{noun} {count:,}" for noun, count in counts.items() if count)
        return f"re-checked: {shown or 'no rule is used'}"


def flaw(
    first: object,
    second: object,
    both_ways: bool,
    certificate: Certificate,
    progress: Progress = silent,
) -> str | None:
    """Why it does not show first ⊆ second and, if `both_ways`, the converse; or None if it does."""
    one, other, automaton = _grammar(first), _grammar(second), certificate.automaton
    claims = [(first, one, second, other), (second, other, first, one)][: 1 + both_ways]
    for smaller, inner, larger, outer in claims:
        about = (
            each for each in certificate.inclusions if (each.smaller, each.larger) == (inner, outer)
        )
        if (found := next(about, None)) is not None:
            reason = inclusion.flaw(found.smaller, found.larger, _proof(found), progress)
        elif automaton is None or inner is None:
            reason = "it lacks an inclusion between these two grammars"
        elif (reason := language_flaw(larger, automaton, progress)) is None:
            if isinstance(smaller, Automaton):
                reason = _automaton_flaw(smaller, automaton, progress)
            else:
                reason = inside_flaw(inner, automaton, progress)
        if reason is not None:
            return reason
    return None


def _grammar(language: object) -> Grammar | None:
    if isinstance(language, Automaton | WordList):
        return language.to_grammar()
    return language if isinstance(language, Grammar) else None


def _automaton_flaw(smaller: Automaton, larger: Automaton, progress: Progress) -> str | None:
    """Run the two side by side. None is the state after a missing arc."""
    budget = steps(progress)

    def following(pair: tuple[int, int | None]) -> Iterator[tuple[int, int | None]]:
        own, theirs = smaller.moves[pair[0]], {} if pair[1] is None else larger.moves[pair[1]]
        budget.spend(len(own))
        return ((state, theirs.get(token)) for token, state in own.items())

    start: tuple[int, int | None] = (0, 0)
    pairs = reachable([start], following)
    if any(p in smaller.accepting and q not in larger.accepting for p, q in pairs):
        return "the automaton rejects a word of the language"
    return None


def _proof(found: Inclusion | Induction) -> InclusionProof:
    return (
        found.proof if isinstance(found, Induction) else ByImages(found.images, found.derivations)
    )


def _entry_data(found: Inclusion | Induction) -> dict[str, object]:
    """An entry that states no kind has images."""
    data = _proof(found).to_data()
    if isinstance(found, Inclusion):
        del data["kind"]
    smaller, larger = (
        grammar_json.to_data(g.starts, g.rules) for g in (found.smaller, found.larger)
    )
    return {"smaller": smaller, "larger": larger, **data}


def _read_entry(data: dict[str, object]) -> Inclusion | Induction:
    smaller, larger = (Grammar(*grammar_json.from_data(data.get(k))) for k in ("smaller", "larger"))
    return entry(smaller, larger, InclusionProof.from_data({"kind": "images", **data}))


def _explain_entry(found: Inclusion | Induction) -> str:
    smaller, larger = found.smaller, found.larger
    if isinstance(found, Induction):
        larger = renamed_apart(smaller, larger)
    inner, outer = (indent(str(grammar), "  ") for grammar in (smaller, larger))
    return f"Every word of\n{inner}\nis a word of\n{outer}\n{_proof(found).explain()}"


def _claim_flaw(claim: Obligation, certificate: Certificate) -> str | None:
    first, second = claim.operand("first"), claim.operand("second")
    return flaw(first, second, claim.check == "equivalent", certificate, claim.progress)


CHECKER = Checker(Certificate.from_data, _claim_flaw)
