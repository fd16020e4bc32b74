"""The deterministic finite automaton as users hold it."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

from distlearn.automata import json_format, text_format
from distlearn.automata.enumeration import enumerate_words
from distlearn.automata.minimisation import minimise
from distlearn.automata.table import START, Description, Moves, NamedArc, Table, arcs_of, numbered
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule
from distlearn.errors import InputError
from distlearn.languages.enumeration import Listing
from distlearn.languages.nonterminal import Nonterminal
from distlearn.languages.of_words import Listed, OverAlphabet
from distlearn.languages.printed import Format, Printed
from distlearn.progress import Progress, counting, silent
from distlearn.text.plural import plural
from distlearn.words.tokens import check_batch
from distlearn.words.word import Token, Word, WordLike


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Automaton(Printed, OverAlphabet, Listed):
    """A deterministic automaton, in which a missing arc rejects.

    States may be given any names. Those that the start reaches are kept, and numbered from 0 in
    shortlex order of their least words. So `==` is isomorphism, and on minimal automata it is
    equality of languages.

    >>> even = Automaton("even", [("even", "a", "odd"), ("odd", "a", "even")], ["even"])
    >>> "aa" in even, "aaa" in even
    (True, False)
    >>> print(even)
    automaton
    start 0
    accept 0
    0 'a' 1
    1 'a' 0
    """

    moves: Moves
    accepting: frozenset[int]

    _text = Format(text_format.read, text_format.write)
    _json = Format(json_format.from_data, json_format.to_data)

    def __init__(
        self, start: Hashable, arcs: Iterable[NamedArc], accepting: Iterable[Hashable]
    ) -> None:
        if isinstance(accepting, str):
            raise InputError(f"the accepting states are a list, such as [{accepting!r:.40}]")
        try:
            moves, final = numbered(Description(start, arcs, accepting))
        except InputError:
            raise
        except (TypeError, ValueError) as error:
            cause = "an automaton takes a state, (state, token, state) arcs and a list of states"
            raise InputError(f"{cause}: {error}") from None
        object.__setattr__(self, "moves", tuple(map(MappingProxyType, moves)))
        object.__setattr__(self, "accepting", final)

    def describe_size(self) -> str:
        """How many states and arcs it has."""
        return f"{plural(len(self.moves), 'state')} and {plural(len(self.arcs), 'arc')}"

    def to_grammar(self) -> Grammar:
        """The right-linear grammar with a nonterminal for each state. It is unambiguous."""
        names = [Nonterminal(f"Q{state}") for state in range(len(self.moves))]
        rules = [Rule(names[q], (token, names[r])) for q, token, r in self.arcs]
        rules += [Rule(names[state], ()) for state in sorted(self.accepting)]
        return Grammar([names[START]], rules)

    @cached_property
    def arcs(self) -> tuple[tuple[int, Token, int], ...]:
        """Each source, token and target, sorted."""
        return tuple(arcs_of(self.moves))

    @cached_property
    def alphabet(self) -> tuple[Token, ...]:
        """The tokens on the arcs, sorted."""
        return tuple(sorted({token for row in self.moves for token in row}))

    @cached_property
    def table(self) -> Table:
        """The moves and the accepting states, as the algorithms on automata take them."""
        return Table([dict(row) for row in self.moves], self.accepting)

    def run(self, word: WordLike, state: int = START) -> int | None:
        """The state that the word leads to, or None if an arc is missing."""
        return self.table.run(self._split(word), state)

    def __contains__(self, word: WordLike) -> bool:
        return self.run(word) in self.accepting

    def accepts(self, words: Iterable[WordLike], *, progress: Progress = silent) -> list[bool]:
        """Membership for a batch of words."""
        check_batch(words)
        run, accepting = self.table.run, self.accepting
        split = map(self._split, counting(words, "reading words", progress))
        return [run(word) in accepting for word in split]

    def _list(self, listing: Listing) -> Iterator[Word]:
        return enumerate_words(self.moves, self.accepting, listing)

    def minimal(self) -> "Automaton":
        """The one automaton for this language with the fewest states and arcs."""
        return Automaton(*minimise(self.moves, self.accepting))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Automaton):
            return NotImplemented
        return self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash((self.arcs, self.accepting))

    def _arguments(self) -> tuple[object, ...]:
        return START, self.arcs, self.accepting

    def __repr__(self) -> str:
        return f"Automaton({START}, {list(self.arcs)}, {sorted(self.accepting)})"
