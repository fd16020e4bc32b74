"""The certificate in a verdict, and its JSON."""

from dataclasses import dataclass
from typing import Self, cast

from distlearn import Grammar, InputError, Nonterminal
from distlearn.context_free import json_format as grammar_json
from distlearn.context_free.inclusion import Derivation, Form, Inclusion
from distlearn.text.json_data import Json
from distlearn.text.json_fields import is_name
from distlearn_proofs.verdicts.forms import form_data
from distlearn_proofs.verdicts.verdict import Verdict


@dataclass(frozen=True)
class Certificate:
    """One inclusion, or two for an equivalence. Each holds the grammars that it is about."""

    inclusions: tuple[Inclusion, ...]

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Read the certificate of a saved verdict. Only its shape is checked here."""
        if (saved := Verdict.from_json(text).certificate) is None:
            raise InputError("this verdict has no certificate; run the check itself again")
        return cls(tuple(map(_inclusion, _items(cast("Json", saved.to_data()), "inclusions"))))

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


def _inclusion(data: Json) -> Inclusion:
    smaller, larger = (
        Grammar(*grammar_json.from_data(_field(data, key))) for key in ("smaller", "larger")
    )
    images = {
        Nonterminal(_name(each, "nonterminal")): tuple(map(_form, _items(each, "forms")))
        for each in _items(data, "images")
    }
    derivations = tuple(
        Derivation(_form(_field(each, "source")), tuple(map(_step, _items(each, "steps"))))
        for each in _items(data, "derivations")
    )
    return Inclusion(smaller, larger, images, derivations)


def _form(data: Json) -> Form:
    if not isinstance(data, list):
        raise InputError("in a certificate, a form is a list of symbols")
    return grammar_json.read_body(data, "in a certificate, form")


def _step(data: Json) -> tuple[int, int]:
    if not (isinstance(data, list) and list(map(type, data)) == [int, int]):
        raise InputError("in a certificate, a step is a position and the index of a rule")
    return data[0], data[1]


def _name(data: Json, key: str) -> str:
    if not is_name(name := _field(data, key)):
        raise InputError(f'in a certificate, "{key}" is a non-empty string')
    return str(name)


def _items(data: Json, key: str) -> list[Json]:
    if not isinstance(items := _field(data, key), list):
        raise InputError(f'in a certificate, "{key}" is a list')
    return items


def _field(data: Json, key: str) -> Json:
    if not (isinstance(data, dict) and key in data):
        raise InputError(f'expected an object with the key "{key}", as a comparison\'s --json has')
    value: Json = data[key]
    return value
