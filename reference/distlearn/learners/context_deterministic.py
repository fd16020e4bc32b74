"""Context-deterministic grammars from a minimally adequate teacher.

The class is that of Shirakawa and Yokomori (1993), with the rule forms of Clark and Yoshinaka
(2016). The construction is a reconstruction, made without the 1993 paper.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, product

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim
from distlearn.context_free.rules import Nonterminal, Rule, Symbol
from distlearn.context_free.tree import Tree
from distlearn.errors import LimitError
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner, Needs
from distlearn.learners.size import check_size
from distlearn.learners.taught import Taught
from distlearn.progress import counting
from distlearn.settings import QUERY_OPTIONS, Settings
from distlearn.teachers.oracle import Oracle, TeacherError, shown
from distlearn.words.word import Context, Token, Word, context_order, shortlex


class ContextPupil:
    """A nonterminal ⟦c⟧ for each context of F, meant to derive the strings that c accepts.

    A pair (u, v) refutes ⟦c⟧ → X Y when X is meant to derive u and Y to derive v, and c rejects uv.
    Keeping the pair, and not only the one rule that it was found on, bans all that it refutes.
    """

    def __init__(self, tokens: Sequence[Token], oracle: Oracle[Word], settings: Settings) -> None:
        self._oracle, self._settings = oracle, settings
        self._atoms: list[Word] = [(), *((token,) for token in tokens)]
        self._pairs: set[tuple[Word, Word]] = set()
        self._rows: dict[Word, int] = {}
        self.contexts = [Context((), ())]
        """F. Bit n of a string's row says whether the nth context accepts it."""
        self._add_strings(self._atoms)

    def hypothesis(self) -> Grammar:
        """The rules ⟦c⟧ → a, ε, ⟦d⟧⟦e⟧, a⟦d⟧ and ⟦d⟧a that nothing refutes, trimmed."""
        names = self._names()
        rules = [
            Rule(name, atom)
            for atom in self._atoms
            for index, name in names.items()
            if self._rows[atom] >> index & 1
        ]
        symbols: list[Symbol] = [*(atom[0] for atom in self._atoms[1:]), *names.values()]
        heads: dict[tuple[Symbol, ...], int] = dict.fromkeys(product(symbols, repeat=2), -1)
        meant = {string: list(self._symbols_for(string, names)) for string in self._rows}
        for left, right in self._pairs:
            for body in product(meant[left], meant[right]):
                heads[body] &= self._rows[left + right]
        for body, bits in counting(heads.items(), "writing rules", self._settings.progress):
            if bits and not all(isinstance(symbol, str) for symbol in body):
                rules += [Rule(name, body) for index, name in names.items() if bits >> index & 1]
            if len(rules) > (limit := self._settings.max_rules):
                raise LimitError("the grammar has too many rules", limit, "max_rules")
        return trim(Grammar([names[0]], rules))

    def include(self, example: Word, /) -> None:
        """A positive counterexample adds Con* to F. Its substrings refute most wrong rules."""
        check_size([example], self._settings, splits=True)
        spans = list(combinations_with_replacement(range(len(example) + 1), 2))
        found = {Context(example[:start], example[end:]) for start, end in spans}
        for context in sorted(found.difference(self.contexts), key=context_order):
            self.contexts.append(context)
            self._fill(len(self.contexts) - 1, list(self._rows))
        substrings = sorted({example[start:end] for start, end in spans}, key=shortlex)
        self._add_strings(substrings)
        least = {self._rows[string]: string for string in reversed(substrings)}
        self._add_pairs(product({*self._atoms, *least.values()}, repeat=2))

    def exclude(self, example: Word, /) -> None:
        """A negative one shows a node whose context rejects its yield, as no child's does."""
        tree = self.hypothesis().parse(example, max_length=self._settings.max_length)
        for name, yields in _nodes(tree) if tree else ():
            context = self.contexts[int(name.name[1:])]
            if not self._oracle.accepts([context.wrap(sum(yields, ()))])[0]:
                left, right = yields
                return self._add_pairs([(left, right)])
        raise TeacherError(f"{shown(example)} is no negative counterexample")

    def _names(self) -> dict[int, Nonterminal]:
        """Contexts that agree on every string so far would have the same rules, so one will do."""
        rows = set(self._rows.values())
        first: dict[tuple[int, ...], int] = {}
        for index in range(len(self.contexts)):
            first.setdefault(tuple(row >> index & 1 for row in rows), index)
        return {index: Nonterminal(f"C{index}") for index in first.values()}

    def _symbols_for(self, string: Word, names: dict[int, Nonterminal]) -> Iterator[Symbol]:
        yield from string if len(string) == 1 else ()
        yield from (name for index, name in names.items() if self._rows[string] >> index & 1)

    def _add_pairs(self, pairs: Iterable[tuple[Word, Word]]) -> None:
        self._pairs.update(new := set(pairs))
        strings = {each for left, right in new for each in (left, right, left + right)}
        self._add_strings(sorted(strings, key=shortlex))

    def _add_strings(self, strings: Iterable[Word]) -> None:
        new = [string for string in strings if string not in self._rows]
        self._rows.update(dict.fromkeys(new, 0))
        for index in range(len(self.contexts)):
            self._fill(index, new)

    def _fill(self, index: int, strings: list[Word]) -> None:
        answers = self._oracle.accepts(list(map(self.contexts[index].wrap, strings)))
        for string, answer in zip(strings, answers, strict=True):
            self._rows[string] |= answer << index


def _nodes(tree: Tree) -> Iterator[tuple[Nonterminal, list[Word]]]:
    """Each node with the yields of its children, after all the nodes below it."""
    path: list[tuple[Nonterminal, list[Word]]] = []
    for step in tree.walk():
        if step is None:
            yield (node := path.pop())
            if path:
                path[-1][1].append(sum(node[1], ()))
        elif isinstance(step, str):
            path[-1][1].append((step,))
        else:
            path.append((step, []))


_TAUGHT = Taught(ContextPupil)

CONTEXT_DETERMINISTIC = Learner(
    name="context-deterministic",
    summary="Each context becomes a nonterminal, and counterexamples ban rules",
    source="after Shirakawa and Yokomori 1993",
    language_class=Family.CONTEXT_DETERMINISTIC,
    needs=Needs.TEACHER,
    parameters=(*QUERY_OPTIONS, "literal"),
    build=_TAUGHT.build,
    loop=_TAUGHT.loop,
    determined=False,
)
