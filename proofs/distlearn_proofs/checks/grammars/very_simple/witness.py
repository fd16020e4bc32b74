"""The witness that no very simple grammar has a language."""

from dataclasses import dataclass

from distlearn import Language, Settings, Word, show
from distlearn.learners.very_simple.rules import least_of_shape
from distlearn.learners.very_simple.shapes import shapes
from distlearn_proofs.verdicts.forms import Record, membership_lines


@dataclass(frozen=True)
class NoVerySimpleGrammar(Record):
    """Every very simple grammar that generates the words `inside` generates one `outside`."""

    inside: tuple[Word, ...]
    outside: tuple[Word, ...]

    def is_conclusive(self, settings: Settings) -> bool:
        """Whether every very simple grammar for the words `inside` generates one `outside`.

        It is enough to try the least grammar of each shape, since any other of that shape generates
        all of its words.
        """
        grammars = (least_of_shape(each, self.inside) for each in shapes(self.inside, settings))
        return all(each is None or any(map(each.generates, self.outside)) for each in grammars)

    def refutes(self, language: Language, bound: int) -> bool:
        """Replay the witness by plain membership, and by trying every shape."""
        words = [*self.inside, *self.outside]
        return (
            all(len(word) <= bound for word in words)
            and language.accepts(words) == [True] * len(self.inside) + [False] * len(self.outside)
            and self.is_conclusive(Settings())
        )

    def __str__(self) -> str:
        lines = membership_lines(map(show, self.inside), map(show, self.outside))
        return f"no very simple grammar agrees with all of these\n{lines}"
