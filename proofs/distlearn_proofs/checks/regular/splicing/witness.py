"""What the two classes ask of prefixes, and the witness that a language does not give it."""

from dataclasses import dataclass
from typing import NamedTuple

from distlearn import Language, Word, show
from distlearn_proofs.verdicts.forms import membership_lines


class Demand(NamedTuple):
    """Prefixes of words have the same continuations if they end in the same `overlap` tokens.

    With `if_shared`, that is asked only of those that have one continuation in common.
    """

    overlap: int
    if_shared: bool


@dataclass(frozen=True)
class FailedSplice:
    """u·separating and v·other are words, and v·separating is not, though u and v end alike.

    Against reversibility, u·other is a word too.
    """

    u: Word
    v: Word
    other: Word
    separating: Word
    demand: Demand

    @property
    def words(self) -> list[Word]:
        """Those in the language, and last the one that is not."""
        shared = [self.u + self.other] if self.demand.if_shared else []
        return [*shared, self.v + self.other, self.u + self.separating, self.v + self.separating]

    @property
    def size(self) -> int:
        """The length of the longest of them."""
        return max(map(len, self.words))

    @property
    def order(self) -> list[tuple[int, Word]]:
        """Among witnesses of one size, both engines give the least by this."""
        return [(len(each), each) for each in (self.u, self.v, self.other, self.separating)]

    def refutes(self, language: Language, bound: int) -> bool:
        """Replay the witness by plain membership, on words of at most `bound` tokens."""
        k, words = self.demand.overlap, self.words
        return (
            min(len(self.u), len(self.v)) >= k
            and self.u[len(self.u) - k :] == self.v[len(self.v) - k :]
            and self.size <= bound
            and language.accepts(words) == [*[True] * (len(words) - 1), False]
        )

    def to_data(self) -> dict[str, object]:
        """Words as lists of tokens."""
        return {
            "u": list(self.u),
            "v": list(self.v),
            "shared" if self.demand.if_shared else "completion": list(self.other),
            "separating": list(self.separating),
        }

    def __str__(self) -> str:
        *inside, outside = map(show, self.words)
        lines = [f"u = {show(self.u)}", f"v = {show(self.v)}"]
        if k := self.demand.overlap:
            lines.append(f"both end in {show(self.u[-k:])}")
        who = "both go" if self.demand.if_shared else "v goes"
        lines.append(f"{who} on with {show(self.other)}")
        lines.append(membership_lines(inside[:-1]))
        lines.append(f"only u goes on with {show(self.separating)}")
        lines.append(membership_lines(inside[-1:], [outside]))
        return "\n".join(lines)
