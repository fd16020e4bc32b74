"""The simple context-free tree grammar as users hold it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, ClassVar, Self

from distlearn.context_free.allowance import Allowance
from distlearn.errors import LimitError, check_natural
from distlearn.languages.kind import Kind
from distlearn.languages.language import Parsed
from distlearn.languages.limits import MAX_LENGTH, MAX_WORDS
from distlearn.languages.nonterminal import Nonterminal
from distlearn.languages.printed import Format
from distlearn.languages.rule_set import RuleSet
from distlearn.progress import Progress, counting, silent
from distlearn.trees import json_format, text_format
from distlearn.trees.binary_form import BinaryForm, binary_form
from distlearn.trees.characteristic import rule_witnesses
from distlearn.trees.drawing import draw_trees
from distlearn.trees.enumeration import enumerate_trees
from distlearn.trees.kind import TREES
from distlearn.trees.matching import Matcher
from distlearn.trees.rules import TreeRule, ranks_of
from distlearn.trees.term import Term
from distlearn.trees.tidy import tidy
from distlearn.trees.useful import Useful

if TYPE_CHECKING:
    from distlearn.multiple.grammar import MultipleGrammar


@dataclass(frozen=True, init=False, eq=False)
class TreeGrammar(RuleSet[TreeRule], Parsed[Term | str]):
    """Start symbols of rank 0, and rules that may permute but neither copy nor delete.

    >>> grammar = TreeGrammar.from_text('''
    ...     S -> A(c, d)
    ...     A(x, y) -> A(a(x), b(y)) | f(x, y)''')
    >>> "f(a(c), b(d))" in grammar, "f(a(c), d)" in grammar, grammar.rank
    (True, False, 2)
    >>> print(*grammar.examples(up_to=5), sep="; ")
    f(c, d); f(a(c), b(d))
    """

    kind: ClassVar[Kind[Term]] = TREES
    _text = Format(text_format.read, text_format.write)
    _json = Format(json_format.from_data, json_format.to_data)

    def __init__(self, starts: Iterable[Nonterminal], rules: Iterable[TreeRule]) -> None:
        self._hold(starts, rules, "TreeRule")
        _ = self.ranks  # working them out validates the rules

    @cached_property
    def ranks(self) -> Mapping[Nonterminal, int]:
        """Each nonterminal's number of arguments."""
        return MappingProxyType(ranks_of(self.starts, self.rules))

    @property
    def rank(self) -> int:
        """The largest rank of a nonterminal. At 0, the language is a regular one."""
        return max(self.ranks.values(), default=0)

    @property
    def nonterminals(self) -> tuple[Nonterminal, ...]:
        """The start symbols, the other heads, and then any nonterminal without a rule."""
        return tuple(self.ranks)

    def accepts(
        self,
        trees: Iterable[Term | str],
        /,
        *,
        max_length: int = MAX_LENGTH,
        progress: Progress = silent,
    ) -> list[bool]:
        """Membership for a batch, whose trees share the work on equal subtrees."""
        batch = TREES.all_of(trees)
        if (largest := max(map(len, batch), default=0)) > max_length:
            raise LimitError(f"a tree has {largest:,} nodes", max_length, "max_length")
        answers: list[bool] = []
        matcher = Matcher(self.rules, lambda: progress("parsing", len(answers), len(batch)))
        forms = [((start, 0),) for start in self.starts]
        for tree in counting(batch, "parsing", progress):
            allowance = Allowance(len(tree), max_length, example="a tree of {:,} nodes")
            answers.append(any(matcher.derives(form, tree.symbols, allowance) for form in forms))
        return answers

    def examples(
        self, up_to: int, *, max_words: int = MAX_WORDS, progress: Progress = silent
    ) -> Iterator[Term]:
        """The trees of at most `up_to` nodes, each once, in the order of `TREES`."""
        check_natural("up_to", up_to)
        return enumerate_trees(self.binary_form, up_to, max_words, progress)

    def random_examples(self, count: int, *, seed: int = 0, up_to: int | None = None) -> list[Term]:
        """Independent draws: a uniform number of nodes, then a uniform derivation of that size."""
        check_natural("a number of trees", count)
        check_natural("up_to", 0 if up_to is None else up_to)
        return draw_trees(self.binary_form, count, seed, up_to)

    def characteristic_sample(self, *, max_length: int = MAX_LENGTH) -> tuple[Term, ...]:
        """For each rule, the least tree that uses it."""
        return rule_witnesses(self.binary_form, max_length)

    def yields(self) -> "MultipleGrammar":
        """The language of the trees' `leaves`. A rank of r gives a dimension of r + 1."""
        from distlearn.trees.yields import yield_grammar  # few runs need its parser

        return yield_grammar(self.starts, self.rules)

    def trimmed(self) -> Self:
        """Without the rules and start symbols that no tree's derivation uses."""
        useful = Useful.of(self.starts, self.rules)
        rules = filter(set(useful).__contains__, self.rules)
        return type(self)(filter(useful.own.__contains__, self.starts), rules)

    def tidied(self, *, progress: Progress = silent) -> Self:
        """The same language, with one start symbol and often far fewer rules."""
        return type(self)(*tidy(self.starts, self.rules, progress))

    @cached_property
    def binary_form(self) -> BinaryForm:
        """The numbered form that has the same trees."""
        return binary_form(self.starts, self.rules)
