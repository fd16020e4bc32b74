"""The observation table of L*, as published (Angluin 1987)."""

from collections.abc import Iterable, Sequence
from itertools import islice, product

from distlearn.automata.table import Table
from distlearn.teachers.oracle import Oracle
from distlearn.words.word import Token, Word


class AngluinTable:
    """A prefix-closed set S, a suffix-closed set E, and row(s) for each s in S ∪ SΣ."""

    def __init__(self, alphabet: Sequence[Token], oracle: Oracle[Word]) -> None:
        self._alphabet, self._oracle = alphabet, oracle
        self.prefixes: dict[Word, None] = {}
        self.suffixes: list[Word] = [()]
        self._rows: dict[Word, tuple[bool, ...]] = {}
        self._add_prefixes([()])

    def hypothesis(self) -> Table:
        """The automaton whose states are the rows, once the table is closed and consistent."""
        while True:
            if unclosed := self._unclosed():
                self._add_prefixes(unclosed)
            elif (suffix := self._inconsistency()) is not None:
                self._add_suffix(suffix)
            else:
                break
        rows = self._rows
        named = {rows[prefix]: prefix for prefix in self.prefixes}
        number = {row: state for state, row in enumerate(named)}
        moves = [{a: number[rows[(*s, a)]] for a in self._alphabet} for s in named.values()]
        return Table(moves, {state for row, state in number.items() if row[0]})

    def refine(self, counterexamples: Sequence[Word]) -> list[Word]:
        """Add each prefix of the first counterexample to S. That is the only one taken."""
        word = counterexamples[0]
        self._add_prefixes(word[:end] for end in range(len(word) + 1))
        return [word]

    def _unclosed(self) -> list[Word]:
        """One word sa for each row that is no row of S."""
        known = set(map(self._rows.__getitem__, self.prefixes))
        missing: dict[tuple[bool, ...], Word] = {}
        for word, row in self._rows.items():
            if row not in known:
                missing.setdefault(row, word)
        return list(missing.values())

    def _inconsistency(self) -> Word | None:
        """ae, where row(s) = row(t) but sa and ta differ on e."""
        rows, first = self._rows, dict[tuple[bool, ...], Word]()
        for s in self.prefixes:
            if (t := first.setdefault(rows[s], s)) is not s:
                for a in self._alphabet:
                    for e, one, other in zip(
                        self.suffixes, rows[(*s, a)], rows[(*t, a)], strict=True
                    ):
                        if one != other:
                            return (a, *e)
        return None

    def _add_prefixes(self, words: Iterable[Word]) -> None:
        for prefix in words:
            self.prefixes[prefix] = None
            extended = (prefix, *((*prefix, token) for token in self._alphabet))
            new = [word for word in extended if word not in self._rows]
            answers = iter(self._oracle.accepts([s + e for s, e in product(new, self.suffixes)]))
            self._rows.update((word, tuple(islice(answers, len(self.suffixes)))) for word in new)

    def _add_suffix(self, suffix: Word) -> None:
        self.suffixes.append(suffix)
        answers = self._oracle.accepts([word + suffix for word in self._rows])
        for word, answer in zip(list(self._rows), answers, strict=True):
            self._rows[word] += (answer,)
