"""A proof that one grammar's language lies within another's, whichever method found it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from distlearn.certificates import inclusion_check
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.inclusion import Derivation, Form, Inclusion
from distlearn.context_free.json_format import tagged
from distlearn.context_free.rules import show_form
from distlearn.languages.nonterminal import Nonterminal
from distlearn.progress import Progress, silent

if TYPE_CHECKING:
    from distlearn.text.json_shapes import Symbol


@dataclass(frozen=True)
class InclusionProof:
    """It holds neither grammar, so another certificate can embed it."""

    images: Mapping[Nonterminal, tuple[Form, ...]]
    derivations: tuple[Derivation, ...]

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The inverse of `to_data`. Only the shape is checked here."""
        from distlearn.certificates import inclusion_shapes as shapes

        shapes.Kind.decode(data, "proof of inclusion")
        saved = shapes.Images.decode(data, "proof of inclusion")
        return cls(
            {Nonterminal(each.nonterminal): tuple(map(_form, each.forms)) for each in saved.images},
            tuple(Derivation(_form(each.source), each.steps) for each in saved.derivations),
        )

    def to_data(self) -> dict[str, object]:
        """Symbols are written as in a grammar's JSON."""
        return {
            "kind": "images",
            "images": [
                {"nonterminal": symbol.name, "forms": [list(map(tagged, form)) for form in forms]}
                for symbol, forms in self.images.items()
            ],
            "derivations": [
                {"source": list(map(tagged, source)), "steps": list(map(list, steps))}
                for source, steps in self.derivations
            ],
        }

    def explain(self) -> str:
        """The proof for a person."""
        return "\n".join(
            f"{symbol} ⊆ {' ∪ '.join(map(show_form, forms)) or '∅'}"
            for symbol, forms in self.images.items()
        )

    def __str__(self) -> str:
        images = sum(map(len, self.images.values()))
        return f"images {images:,}, derivations {len(self.derivations):,}"


def flaw(
    smaller: Grammar, larger: Grammar, proof: InclusionProof, progress: Progress = silent
) -> str | None:
    """Why the proof does not show that `larger` has every word of `smaller`, or None if it does."""
    return inclusion_check.flaw(
        Inclusion(smaller, larger, proof.images, proof.derivations), progress
    )


def _form(symbols: "list[Symbol]") -> Form:
    return tuple(each.t or Nonterminal(each.n) for each in symbols)
