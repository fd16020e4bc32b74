"""The characteristic sample of a grammar (Clark and Eyraud 2007, section 4.2.1)."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim, without_empty_rules
from distlearn.context_free.rules import Symbol
from distlearn.languages.least import SortKey
from distlearn.languages.limits import MAX_LENGTH
from distlearn.languages.nonterminal import Nonterminal
from distlearn.languages.rules import AbstractRule
from distlearn.languages.witnesses import Algebra
from distlearn.words.word import Context, Word, context_order, shortlex


class Concatenation(Algebra[Word, Word, Context]):
    """A rule's children are its whole body. A terminal has one rule, whose operation is itself."""

    def compose(self, operation: Word, parts: Sequence[Word]) -> Word:
        return operation or tuple(chain(*parts))

    def size(self, operation: Word, parts: Sequence[Word]) -> int:
        return len(operation) + sum(map(len, parts))

    def glue(self, context: Context, part: Word) -> Word:
        return context.wrap(part)

    def narrow(
        self, context: Context, operation: Word, parts: Sequence[Word], place: int
    ) -> Context:
        left, right = chain(context.left, *parts[:place]), chain(*parts[place + 1 :], context.right)
        return Context(tuple(left), tuple(right))

    def order(self, part: Word) -> SortKey:
        return shortlex(part)

    def context_order(self, context: Context) -> SortKey:
        key = context_order(context)
        return key[0], key

    def places(self, children: Sequence[object]) -> Iterable[int]:
        """Of a nonterminal's places in one body, the leftmost gives the least context."""
        leftmost: dict[object, int] = {}
        for place, child in enumerate(children):
            if not isinstance(child, str):
                leftmost.setdefault(child, place)
        return leftmost.values()


def _abstract(grammar: Grammar) -> list[AbstractRule[Symbol, Word]]:
    return [
        *[(token, (token,), ()) for token in grammar.alphabet],
        *[(head, (), body) for head, body in grammar.rules],
    ]


def _start_contexts(grammar: Grammar) -> dict[Symbol, Context]:
    return dict.fromkeys(sorted(grammar.starts), Context((), ()))


def least_yield(symbols: Iterable[Symbol], yields: Mapping[Nonterminal, Word]) -> Word:
    """w(α): the least word that a string of symbols derives."""
    return tuple(chain.from_iterable((s,) if isinstance(s, str) else yields[s] for s in symbols))


def least_yields(grammar: Grammar, max_length: int = MAX_LENGTH) -> dict[Nonterminal, Word]:
    """w(A) for each nonterminal that derives a word. It can be exponentially long."""
    yields = Concatenation(max_length).least_yields(_abstract(grammar))
    return {head: word for head, word in yields.items() if isinstance(head, Nonterminal)}


def least_contexts(
    grammar: Grammar, yields: Mapping[Nonterminal, Word], max_length: int = MAX_LENGTH
) -> dict[Nonterminal, Context]:
    """c(A): the least (l, r) such that a start symbol derives lAr. The grammar must be trim."""
    words: dict[Symbol, Word] = {token: (token,) for token in grammar.alphabet}
    words.update(yields.items())
    algebra = Concatenation(max_length)
    contexts = algebra.least_contexts(_start_contexts(grammar), _abstract(grammar), words)
    return {head: each for head, each in contexts.items() if isinstance(head, Nonterminal)}


def rule_witnesses(grammar: Grammar, max_length: int = MAX_LENGTH) -> tuple[Word, ...]:
    """χ(G) = {c(A) ⊙ w(α) : A → α}, in shortlex order.

    No learner over non-empty substrings can observe an ε-rule, so those are removed first, and ε
    is added if it is a word.

    >>> rule_witnesses(Grammar.from_text("S -> 'a' S | "))
    ((), ('a',), ('a', 'a'))
    """
    proper = trim(without_empty_rules(grammar))
    words = Concatenation(max_length).witnesses(_start_contexts(proper), _abstract(proper))
    return tuple(sorted(words | ({()} if () in grammar else set()), key=shortlex))
