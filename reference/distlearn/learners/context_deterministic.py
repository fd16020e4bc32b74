"""Context-deterministic grammars from a minimally adequate teacher.

The class is that of Shirakawa and Yokomori (1993), with the rule forms of Clark and Yoshinaka
(2016). The construction is a reconstruction, made without the 1993 paper.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations_with_replacement, product
from operator import and_

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.redundancy import without_redundancy
from distlearn.context_free.rules import Rule, Symbol
from distlearn.context_free.tree import Tree
from distlearn.errors import LimitError
from distlearn.formalisms.string_size import check_size
from distlearn.languages.classes import Family
from distlearn.languages.nonterminal import Nonterminal
from distlearn.learners.learner import Learner, Needs
from distlearn.learners.querying.regular_fallback import right_linear
from distlearn.learners.querying.repair import Attempt, Repair, unchanged
from distlearn.learners.querying.with_teacher import TEACHER_OPTIONS, WithTeacher, check_pairs
from distlearn.progress import counting
from distlearn.settings import Settings
from distlearn.strategies.rows import Rows
from distlearn.teachers.oracle import Oracle, TeacherError, shown
from distlearn.words.word import Context, Token, Word, context_order, shortlex


class ContextLearner:
    """A nonterminal ⟦c⟧ for each context of F, meant to derive the strings that c accepts.

    Strings u and v refute ⟦c⟧ → X Y when X is meant to derive u, Y is meant to derive v, and c
    rejects uv. Such strings are kept in a set K, so they ban every rule that they refute, and not
    only the one in which they were found.
    """

    def __init__(self, tokens: Sequence[Token], oracle: Oracle[Word], settings: Settings) -> None:
        self._oracle, self._settings = oracle, settings
        self._atoms: list[Word] = [(), *((token,) for token in tokens)]
        self._strings: list[Word] = []
        self.table: Rows[Word, Context] = Rows(Context.wrap, oracle, settings.max_size)
        self.table.add_context(Context((), ()))
        self._add_strings(self._atoms)

    def hypothesis(self) -> Grammar:
        return self._grammar

    def include(self, example: Word, /) -> None:
        """A positive counterexample adds Con* to F. Its substrings refute most wrong rules."""
        check_size([example], self._settings, splits=True)
        spans = list(combinations_with_replacement(range(len(example) + 1), 2))
        found = {Context(example[:start], example[end:]) for start, end in spans}
        for context in sorted(found.difference(self.table.contexts), key=context_order):
            self.table.add_context(context)
        self._add_strings(example[start:end] for start, end in spans)

    def exclude(self, example: Word, /) -> None:
        """Find a lowest node of the word's tree whose context rejects its yield.

        The yields of its children refute the rule at that node, so they are added to K.
        """
        tree = self._grammar.parse(example, max_length=self._settings.max_length)
        for name, yields in _nodes(tree) if tree else ():
            context = self.table.contexts[int(name.name.removeprefix("C"))]
            if not self._oracle.accepts([context.wrap(sum(yields, ()))])[0]:
                return self._add_strings(yields)
        raise TeacherError(f"{shown(example)} is no negative counterexample")

    def _add_strings(self, strings: Iterable[Word]) -> None:
        self._strings = sorted({*self._strings, *strings}, key=shortlex)
        check_pairs(self._strings, self._settings)
        self.table.add_parts(left + right for left, right in product(self._strings, repeat=2))
        self._grammar = self._unrefuted()

    def _unrefuted(self) -> Grammar:
        """The rules ⟦c⟧ → a, ε, ⟦d⟧⟦e⟧, a⟦d⟧ and ⟦d⟧a that no strings of K refute."""
        bits, names = self.table.bits, self._names()

        def accepting(row: int) -> list[Nonterminal]:
            return [name for index, name in names.items() if row >> index & 1]

        meant_for: dict[Symbol, list[int]] = {name: [] for name in names.values()}
        for number, string in enumerate(self._strings):
            for symbol in [*accepting(bits[string]), *(string if len(string) == 1 else ())]:
                meant_for.setdefault(symbol, []).append(number)
        joined = [[bits[left + right] for right in self._strings] for left in self._strings]
        rules = [Rule(name, atom) for atom in self._atoms for name in accepting(bits[atom])]
        for first, lefts in counting(meant_for.items(), "writing rules", self._settings.progress):
            after = [_meet(joined[left][right] for left in lefts) for right in range(len(joined))]
            for second, rights in meant_for.items():
                heads = _meet(map(after.__getitem__, rights))
                if heads and not (isinstance(first, str) and isinstance(second, str)):
                    rules += [Rule(name, (first, second)) for name in accepting(heads)]
            if len(rules) > (limit := self._settings.max_rules):
                raise LimitError("the grammar has too many rules", limit, "max_rules")
        return Grammar([names[0]], rules)

    def _names(self) -> dict[int, Nonterminal]:
        """A nonterminal for each context. Those that agree on every string so far share one."""
        rows = set(self.table.bits.values())
        first: dict[tuple[int, ...], int] = {}
        for index in range(len(self.table.contexts)):
            first.setdefault(tuple(row >> index & 1 for row in rows), index)
        return {index: Nonterminal(f"C{index}") for index in first.values()}


def _meet(rows: Iterable[int]) -> int:
    """The contexts that all the rows have."""
    return reduce(and_, rows, -1)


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


def _selections(run: Repair[Word, Grammar]) -> Iterator[Attempt[Grammar]]:
    # Most runs end before they need these.
    from distlearn.learners.over_shapes import DUAL
    from distlearn.learners.primal_dual import STRINGS

    yield STRINGS.selection(run, DUAL, unchanged)


_WITH_TEACHER = WithTeacher(ContextLearner, without_redundancy, right_linear, _selections)

CONTEXT_DETERMINISTIC = Learner(
    name="context-deterministic",
    summary="Each context becomes a nonterminal, and counterexamples ban rules",
    source="after Shirakawa and Yokomori 1993",
    spec="distlearn.spec.context_deterministic",
    language_class=Family.CONTEXT_DETERMINISTIC,
    needs=Needs.TEACHER,
    parameters=TEACHER_OPTIONS,
    build=_WITH_TEACHER.build,
    loop=_WITH_TEACHER.loop,
    determined=False,
    page="teachers",
    cost="Polynomial in the target and the counterexamples",
    checks=("context-deterministic",),
)
