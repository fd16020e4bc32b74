"""How a witness or a certificate shows itself: as JSON data, and as text."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from distlearn import Nonterminal
from distlearn.context_free.inclusion import Form
from distlearn.context_free.json_format import tagged
from distlearn.languages.kind import Example, Kind
from distlearn.text.json_data import Json
from distlearn_proofs.verdicts.verdict import Evidence, Verdict, Witness_co


@dataclass(frozen=True)
class Record:
    """Evidence whose JSON has one key for each field."""

    def to_data(self) -> dict[str, object]:
        """Plain values that JSON can hold."""
        return {each.name: plain(getattr(self, each.name)) for each in fields(self)}


def plain(value: object) -> object:
    """A value as JSON holds it. A word is a list of tokens, and a context is a pair of those."""
    if isinstance(value, Nonterminal):
        return value.name
    if isinstance(value, tuple | list):
        return [each if isinstance(each, str) else plain(each) for each in value]
    return value.to_data() if isinstance(value, Evidence) else value


@dataclass(frozen=True)
class DetailedVerdict(Verdict[Witness_co]):
    """A verdict whose JSON also has one key for each field that a subclass adds."""

    def to_data(self) -> dict[str, object]:
        added = (each.name for each in fields(self)[len(fields(Verdict)) :])
        return {**super().to_data(), **{name: plain(getattr(self, name)) for name in added}}


def form_data(form: Form) -> list[Json]:
    """Symbols as a grammar's JSON holds them."""
    return list(map(tagged, form))


def example_data(kind: Kind[Example], example: Example) -> Json:
    """An example as a saved verdict reads back: a word is a list, and not a tuple."""
    data = kind.to_data(example)
    return list(data) if isinstance(data, tuple) else data


def membership_lines(inside: Iterable[str], outside: Iterable[str] = ()) -> str:
    """Examples that are in the language and those that are not, in one column.

    >>> print(membership_lines(["a b"], ["b a"]))
      in the language:      a b
      not in the language:  b a
    """
    lines = [f"  in the language:      {each}" for each in inside]
    return "\n".join([*lines, *(f"  not in the language:  {each}" for each in outside)])


def violation_text(u: str, v: str, evidence: str, separating: str, examples: Iterable[str]) -> str:
    """A violation of substitutability in any formalism, as it is printed."""
    shared_u, shared_v, separated_u, separated_v = examples
    return (
        f"u = {u}\n"
        f"v = {v}\n"
        f"{evidence}\n"
        f"{membership_lines([shared_u, shared_v])}\n"
        f"only u fits the context {separating}\n"
        f"{membership_lines([separated_u], [separated_v])}"
    )
