"""Many short sentential forms of one grammar, packed one character to a symbol."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.inclusion import Form
from distlearn.context_free.normal_forms import nullable
from distlearn.context_free.rules import Symbol
from distlearn.graphs import reachable
from distlearn.words.alphabet import Packed
from distlearn.work import Budget


class Forms:
    """Decides α ⇒* β. The forms share most of their factors, so each factor is parsed just once.

    An *item* is a symbol, or a longer prefix of a body. A set of items is held as the bits of an
    integer, and a symbol's bit is the code of its character.
    """

    def __init__(self, grammar: Grammar, extra: Iterable[Symbol], budget: Budget) -> None:
        self.budget = budget
        self._symbols = list(dict.fromkeys([*grammar.nonterminals, *extra, *grammar.alphabet]))
        self._letter_of = {symbol: chr(code) for code, symbol in enumerate(self._symbols)}
        self.bodies: dict[Packed, list[Packed]] = {
            self.pack([each]): [] for each in self._symbols if not isinstance(each, str)
        }
        for head, body in grammar.rules:
            self.bodies[self.pack([head])].append(self.pack(body))
        self.nullable = frozenset(self.pack(nullable(grammar)))
        self._codes = {letter: ord(letter) for letter in self._letter_of.values()}
        self._above: defaultdict[Packed, list[Packed]] = defaultdict(list)
        self._longer: defaultdict[int, list[tuple[int, Packed]]] = defaultdict(list)
        for name, bodies in self.bodies.items():
            for packed in filter(None, bodies):
                self._add_rule(name, packed)
        self._closures: dict[Packed, int] = {}
        self._joined: dict[tuple[int, int], int] = {}
        self._items = {letter: self._closure(letter) for letter in self._letter_of.values()}
        self._items[""] = sum(1 << ord(letter) for letter in self.nullable)
        self._derived: dict[tuple[Packed, Packed], bool] = {}

    def pack(self, form: Iterable[Symbol]) -> Packed:
        """One character for each symbol."""
        return "".join(map(self._letter_of.__getitem__, form))

    def unpack(self, form: Packed) -> Form:
        """The inverse of `pack`."""
        return tuple(self._symbols[ord(letter)] for letter in form)

    def unfolded(self, form: Packed, place: int) -> list[Packed]:
        """The form with each body in place of one nonterminal."""
        return [form[:place] + body + form[place + 1 :] for body in self.bodies[form[place]]]

    def places(self, form: Packed) -> list[int]:
        """Where the nonterminals are."""
        return [place for place, letter in enumerate(form) if letter in self.bodies]

    def heads(self, *forms: Packed) -> Iterator[Packed]:
        """The nonterminals that derive all of the forms."""
        common = (1 << len(self.bodies)) - 1
        for form in forms:
            common = common and common & self._parse(form)
        return map(chr, _bits(common))

    def derives(self, source: Packed, form: Packed) -> bool:
        """Whether source ⇒* form."""
        items = self._parse(form)
        if len(source) == 1:
            return bool(items >> ord(source) & 1)
        if (known := self._derived.get((source, form))) is None:
            ends, table = {0}, self._items
            for code in map(ord, source):
                self.budget.spend(1 + len(ends) * len(form) // 2)
                ends = {
                    end
                    for start in ends
                    for end in range(start, len(form) + 1)
                    if table[form[start:end]] >> code & 1
                }
            known = self._derived[source, form] = len(form) in ends
        return known

    def _add_rule(self, head: Packed, body: Packed) -> None:
        self.budget.spend(len(body))
        for length in range(2, len(body) + 1):
            if (item := body[:length]) not in self._codes:
                self._codes[item] = len(self._codes)
                before, last = item[:-1], item[-1]
                self._longer[self._codes[before]].append((ord(last), item))
                if last in self.nullable:
                    self._above[before].append(item)
                if self.nullable.issuperset(before):
                    self._above[last].append(item)
        self._above[body].append(head)

    def _closure(self, item: Packed) -> int:
        """The items that derive whatever this one does."""
        if item not in self._closures:
            above = reachable([item], self._above.__getitem__)
            self.budget.spend(len(above))
            self._closures[item] = sum(1 << self._codes[each] for each in above)
        return self._closures[item]

    def _parse(self, form: Packed) -> int:
        """The items that derive the form. The table has every factor of a form that it has."""
        table = self._items
        if (items := table.get(form)) is not None:
            return items
        waiting, joined = [form], self._joined
        while waiting:
            factor = waiting[-1]
            if (shorter := factor[1:]) not in table or (shorter := factor[:-1]) not in table:
                waiting.append(shorter)
                continue
            self.budget.spend(4 + len(factor))
            items = 0
            for cut in range(1, len(factor)):
                if (left := table[factor[:cut]]) and (right := table[factor[cut:]]):
                    both = joined.get((left, right))
                    items |= self._join(left, right) if both is None else both
            table[waiting.pop()] = items
        return table[form]

    def _join(self, left: int, right: int) -> int:
        items = 0
        for code in _bits(left):
            self.budget.spend(2 + len(self._longer[code]))
            for last, item in self._longer[code]:
                if right >> last & 1:
                    items |= self._closure(item)
        self._joined[left, right] = items
        return items


def _bits(number: int) -> Iterator[int]:
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest
