"""The certificate in a verdict, and its JSON."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from distlearn import Grammar, InputError, Nonterminal
from distlearn.context_free import json_format as grammar_json
from distlearn.context_free.inclusion import Derivation, Form, Inclusion
from distlearn.text.json_data import Json
from distlearn_proofs.verdicts.forms import form_data
from distlearn_proofs.verdicts.verdict import FORMAT_VERSION, Verdict

if TYPE_CHECKING:
    from distlearn.text.json_shapes import Symbol
    from distlearn_proofs.verdicts import shapes


@dataclass(frozen=True)
class Certificate:
    """One inclusion, or two for an equivalence. Each holds the grammars that it is about."""

    inclusions: tuple[Inclusion, ...]

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Read the certificate of a saved verdict. Only its shape is checked here."""
        from distlearn_proofs.verdicts import shapes

        if (saved := Verdict.from_json(text).certificate) is None:
            raise InputError("this verdict has no certificate; run the check itself again")
        found = shapes.Certificate.decode(saved.to_data(), "certificate", FORMAT_VERSION)
        return cls(tuple(map(_inclusion, found.inclusions)))

    def to_data(self) -> dict[str, object]:
        """Symbols are written as in a grammar's JSON."""
        return {"inclusions": list(map(_inclusion_data, self.inclusions))}

    def __str__(self) -> str:
        images = sum(len(forms) for each in self.inclusions for forms in each.images.values())
        derivations = sum(len(each.derivations) for each in self.inclusions)
        return f"re-checked: images {images:,}, derivations {derivations:,}"


def _inclusion_data(inclusion: Inclusion) -> Json:
    return {
        "smaller": grammar_json.to_data(inclusion.smaller.starts, inclusion.smaller.rules),
        "larger": grammar_json.to_data(inclusion.larger.starts, inclusion.larger.rules),
        "images": [
            {"nonterminal": symbol.name, "forms": list(map(form_data, forms))}
            for symbol, forms in inclusion.images.items()
        ],
        "derivations": [
            {"source": form_data(source), "steps": [list(step) for step in steps]}
            for source, steps in inclusion.derivations
        ],
    }


def _inclusion(saved: "shapes.Inclusion") -> Inclusion:
    return Inclusion(
        Grammar(*grammar_json.from_data(saved.smaller)),
        Grammar(*grammar_json.from_data(saved.larger)),
        {Nonterminal(each.nonterminal): tuple(map(_form, each.forms)) for each in saved.images},
        tuple(Derivation(_form(each.source), each.steps) for each in saved.derivations),
    )


def _form(symbols: "list[Symbol]") -> Form:
    return tuple(each.t or Nonterminal(each.n) for each in symbols)
