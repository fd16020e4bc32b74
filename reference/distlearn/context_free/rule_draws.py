"""Random words by a uniform choice of rules, as a grammar-based fuzzer makes them.

A rule with few derivations is then used as often as any other. So these words show faults that
words drawn uniformly among derivations miss.
"""

from random import Random

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim, with_one_start
from distlearn.context_free.rules import Symbol
from distlearn.errors import InputError, check_natural
from distlearn.graphs import grouped
from distlearn.languages.least import least_sizes
from distlearn.languages.limits import MAX_LENGTH
from distlearn.languages.nonterminal import Nonterminal
from distlearn.words.word import Word

SPARE_LENGTH = 200
"""Without a bound, words are at most this much longer than the shortest."""

_STEPS_PER_TOKEN = 20


def draw_by_rules(
    grammar: Grammar, count: int, *, seed: int = 0, up_to: int | None = None
) -> list[Word]:
    """Independent draws. Each step is uniform among the rules that can still end within `up_to`.

    >>> sorted(set(draw_by_rules(Grammar.from_text("S -> a S b | c"), 50, up_to=4)))
    [('a', 'c', 'b'), ('c',)]
    """
    check_natural("a number of words", count)
    check_natural("a length", 0 if up_to is None else up_to)
    if grammar.is_empty():
        raise InputError("the language is empty, so there is no word to draw")
    drawer = _Drawer(trim(with_one_start(grammar)), Random(seed))
    shortest = drawer.shortest[drawer.start]
    up_to = shortest + SPARE_LENGTH if up_to is None else up_to
    if up_to < shortest:
        raise InputError(f"no word has {up_to} tokens or fewer; the shortest has {shortest}")
    if up_to > MAX_LENGTH:
        raise InputError(f"a random word has at most {MAX_LENGTH:,} tokens")
    return [drawer.word(up_to) for _ in range(count)]


class _Drawer:
    def __init__(self, grammar: Grammar, random: Random) -> None:
        self.start, self._random = grammar.starts[0], random
        self.shortest = least_sizes(
            [
                (head, body, tuple(each for each in body if isinstance(each, Nonterminal)))
                for head, body in grammar.rules
            ],
            lambda body: sum(isinstance(each, str) for each in body),
        )
        # Each body comes with what it adds to the shortest word that its head could have given.
        self._choices = grouped(
            (head, (sum(map(self._size, body)) - self._size(head), body))
            for head, body in grammar.rules
        )
        self._order = {head: place for place, head in enumerate(self.shortest)}

    def word(self, up_to: int) -> Word:
        """The tree grows level by level, so that its left side does not use up all the room."""
        room = up_to - self.shortest[self.start]
        # Rules such as S -> S S S | ε can grow a tree for ever without adding a token.
        patience = _STEPS_PER_TOKEN * (up_to + len(self.shortest))
        nodes: list[Symbol] = [self.start]
        children: list[range] = []
        for done, symbol in enumerate(nodes):
            body: tuple[Symbol, ...] = ()
            if isinstance(symbol, Nonterminal):
                if done < patience:
                    choices = [each for each in self._choices[symbol] if each[0] <= room]
                    added, body = self._random.choice(choices)
                    room -= added
                else:
                    body = self._shortest_body(symbol)
            children.append(range(len(nodes), len(nodes) + len(body)))
            nodes += body
        tokens, waiting = [], [0]
        while waiting:
            if isinstance(symbol := nodes[node := waiting.pop()], str):
                tokens.append(symbol)
            waiting += reversed(children[node])
        return tuple(tokens)

    def _size(self, symbol: Symbol) -> int:
        return 1 if isinstance(symbol, str) else self.shortest[symbol]

    def _shortest_body(self, head: Nonterminal) -> tuple[Symbol, ...]:
        """One that leads to an end: `least_sizes` lists a head after the children it rests on."""
        if self.shortest[head] == 0:
            return ()
        return next(
            body
            for added, body in self._choices[head]
            if added == 0
            and all(isinstance(each, str) or self._order[each] < self._order[head] for each in body)
        )
