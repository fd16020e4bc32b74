"""A chain of substitutions, each with the two words of the sample that license it."""

from collections.abc import Iterator
from dataclasses import dataclass

from distlearn.text.json_data import Json
from distlearn.words.prefixes import common_prefix_length
from distlearn.words.word import Context, Word, show


@dataclass(frozen=True, kw_only=True)
class Substitution:
    """`new` replaces `old` at `place`. The sample has each of the two in its own context."""

    place: Context
    old: Word
    new: Word
    old_context: Context
    new_context: Context

    @property
    def witnesses(self) -> tuple[Word, Word]:
        """The word of the sample that has `old`, and the one that has `new`."""
        return self.old_context.wrap(self.old), self.new_context.wrap(self.new)

    @property
    def shared(self) -> Context:
        """As much as the two contexts have in common, outwards from the hole."""
        (left, right), (other_left, other_right) = self.old_context, self.new_context
        start = len(left) - common_prefix_length(left[::-1], other_left[::-1])
        return Context(left[start:], right[: common_prefix_length(right, other_right)])

    def to_data(self) -> Json:
        """A context is a pair of words."""
        return {**vars(self), "shared": self.shared, "witnesses": self.witnesses}

    def __str__(self) -> str:
        one, other = _marked(self.old_context, self.old), _marked(self.new_context, self.new)
        step = f"{_marked(self.place, self.old)} ⇒ {_marked(self.place, self.new)}"
        return f"{step}, as the sample has {one} and {other} (shared context: {self.shared})"


@dataclass(frozen=True)
class SubstitutionChain:
    """From `start`, a word of the sample, each step applies to the result of the last."""

    start: Word
    steps: tuple[Substitution, ...]

    @property
    def words(self) -> tuple[Word, ...]:
        """The start, and the word after each step. The last is the one that is explained."""
        return self.start, *(step.place.wrap(step.new) for step in self.steps)

    def lines(self) -> Iterator[str]:
        """One for each step."""
        if not self.steps:
            yield f"the sample has {show(self.start)}"
        yield from map(str, self.steps)

    def to_data(self) -> Json:
        """For JSON."""
        return {"start": self.start, "steps": [step.to_data() for step in self.steps]}

    def __str__(self) -> str:
        return "\n".join(self.lines())


def _marked(context: Context, part: Word) -> str:
    return show((*context.left, f"[{show(part)}]", *context.right))
