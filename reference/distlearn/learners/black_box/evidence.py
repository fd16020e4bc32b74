"""The rules that the seeds rest on. They outweigh the rules that are only guessed."""

from collections.abc import Sequence

from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.phrases import Choice
from distlearn.learners.black_box.sketch import Sketch

_LONGEST = 200  # a longer word is costly to parse again, and its short examples stand for it


class Evidence:
    """Accepted words, each with the choices of one derivation."""

    def __init__(self, sketch: Sketch) -> None:
        self._sketch = sketch
        self._choices: dict[str, set[Choice]] = {}

    def add(self, word: str) -> None:
        """Record the word, if the sketch derives it."""
        if len(word) > _LONGEST or self._stands(word):
            return
        if (chart := Chart(self._sketch, word)).is_derived:
            self._choices[word] = set(chart.derivation())

    def standing(self) -> list[str]:
        """The words whose recorded choices have not been withdrawn."""
        return list(filter(self._stands, self._choices))

    def lost(self, words: Sequence[str]) -> int:
        """How many of these recorded words the sketch no longer derives."""
        for word in words:
            self.add(word)
        return sum(not self._stands(word) for word in words)

    def loss(self, choice: Choice, most: int) -> int:
        """How many of the words have no derivation without the choice. It counts up to `most`."""
        users, lost = [word for word, own in self._choices.items() if choice in own], 0
        for word in sorted(users, key=len):
            if lost == most:
                break
            with self._sketch.without(choice):
                if (chart := Chart(self._sketch, word)).is_derived:
                    self._choices[word] = set(chart.derivation())
                else:
                    lost += 1
        return lost

    def _stands(self, word: str) -> bool:
        choices = self._choices.get(word)
        return choices is not None and all(filler in slot.fillers for slot, filler in choices)
