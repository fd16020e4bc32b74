"""The JSON of a verdict, a certificate and a sweep's place. It is imported only to read one."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from distlearn.text.json_codec import Name, Shape

_Count: TypeAlias = Annotated[int, Meta(ge=0)]


class SavedVerdict(Shape):
    verdict: Name
    method: Name
    bound: int | None = None
    witness: dict[str, object] | None = None
    certificate: dict[str, object] | None = None
    reason: Name | None = None
    measure: Name | None = None
    trusts: Name | None = None
    claim: dict[str, object] | None = None


class Certificate(Shape):
    inclusions: list[dict[str, object]]
    """Each is a proof of inclusion, with two whole grammars."""
    automaton: object = None


class SavedTally(Shape):
    cases: _Count
    with_premises: _Count
    in_window: _Count
    level: _Count
    first: dict[Literal["FALSE", "SEEMS_FALSE", "UNDECIDED"], _Count]
