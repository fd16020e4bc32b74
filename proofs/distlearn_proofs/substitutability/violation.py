"""The witness that a language is not substitutable."""

from dataclasses import dataclass

from distlearn import Context, Language, Word, show


@dataclass(frozen=True)
class Violation:
    """Non-empty u and v that both fit `shared`, while `separating` accepts u and rejects v."""

    u: Word
    v: Word
    shared: Context
    separating: Context

    @property
    def words(self) -> tuple[Word, ...]:
        """Three words of the language, and then the one that is missing from it."""
        contexts = (self.shared, self.separating)
        return tuple(context.wrap(part) for context in contexts for part in (self.u, self.v))

    def refutes(self, language: Language, bound: int) -> bool:
        """Replay the witness by plain membership, on words of at most `bound` tokens."""
        fits = bool(self.u and self.v) and max(map(len, self.words)) <= bound
        return fits and language.accepts(self.words) == [True, True, True, False]

    def to_data(self) -> dict[str, object]:
        """Words as lists of tokens, and contexts as pairs of them."""
        return {
            "u": list(self.u),
            "v": list(self.v),
            "shared": list(map(list, self.shared)),
            "separating": list(map(list, self.separating)),
        }

    def __str__(self) -> str:
        shared_u, shared_v, separated_u, separated_v = map(show, self.words)
        return (
            f"u = {show(self.u)}\n"
            f"v = {show(self.v)}\n"
            f"both fit the context {self.shared}\n"
            f"  in the language:      {shared_u}\n"
            f"  in the language:      {shared_v}\n"
            f"only u fits the context {self.separating}\n"
            f"  in the language:      {separated_u}\n"
            f"  not in the language:  {separated_v}"
        )
