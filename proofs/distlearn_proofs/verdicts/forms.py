"""Sentential forms and examples as a witness or a certificate shows them."""

from collections.abc import Iterable

from distlearn.context_free.inclusion import Form
from distlearn.context_free.json_format import tagged
from distlearn.languages.kind import Example, Kind
from distlearn.text.json_data import Json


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
