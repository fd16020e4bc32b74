"""The characteristic sample of a grammar (Clark and Eyraud 2007, section 4.2.1)."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim, without_empty_rules
from distlearn.context_free.rules import Symbol
from distlearn.languages.limits import MAX_LENGTH
from distlearn.languages.nonterminal import Nonterminal
from distlearn.languages.rules import AbstractRule
from distlearn.languages.witnesses import Algebra
from distlearn.words.word import Context, Word, context_order, shortlex


def _narrow(context: Context, _: Word, parts: Sequence[Word], place: int) -> Context:
    left, right = chain(context.left, *parts[:place]), chain(*parts[place + 1 :], context.right)
    return Context(tuple(left), tuple(right))


def _leftmost(body: Sequence[object]) -> Iterable[int]:
    """Of a nonterminal's places in one body, the leftmost gives the least context."""
    places = reversed(range(len(body)))
    return {body[place]: place for place in places if not isinstance(body[place], str)}.values()


CONCATENATION = Algebra[Word, Word, Context](
    compose=lambda terminal, parts: terminal or tuple(chain(*parts)),
    size=lambda terminal, parts: len(terminal) + sum(map(len, parts)),
    glue=Context.wrap,
    narrow=_narrow,
    order=shortlex,
    context_order=lambda context: (sum(map(len, context)), context_order(context)),
    places=_leftmost,
)


def _abstract(grammar: Grammar) -> list[AbstractRule[Symbol, Word]]:
    """A rule's children are its whole body. A terminal has one rule, whose operation is itself."""
    return [
        *[(token, (token,), ()) for token in grammar.alphabet],
        *[(head, (), body) for head, body in grammar.rules],
    ]


def _starts(grammar: Grammar) -> dict[Symbol, Context]:
    return dict.fromkeys(sorted(grammar.starts), Context((), ()))


def least_yield(symbols: Iterable[Symbol], yields: Mapping[Nonterminal, Word]) -> Word:
    """w(α): the least word that a string of symbols derives."""
    return tuple(chain.from_iterable((s,) if isinstance(s, str) else yields[s] for s in symbols))


def least_yields(grammar: Grammar, max_length: int = MAX_LENGTH) -> dict[Nonterminal, Word]:
    """w(A) for each nonterminal that derives a word. It can be exponentially long."""
    yields = CONCATENATION.least_yields(_abstract(grammar), max_length)
    return {head: word for head, word in yields.items() if isinstance(head, Nonterminal)}


def least_contexts(
    grammar: Grammar, yields: Mapping[Nonterminal, Word], max_length: int = MAX_LENGTH
) -> dict[Nonterminal, Context]:
    """c(A): the least (l, r) such that a start symbol derives lAr. The grammar must be trim."""
    words: dict[Symbol, Word] = {token: (token,) for token in grammar.alphabet}
    words.update(yields.items())
    contexts = CONCATENATION.least_contexts(_starts(grammar), _abstract(grammar), words, max_length)
    return {head: each for head, each in contexts.items() if isinstance(head, Nonterminal)}


def rule_witnesses(grammar: Grammar, max_length: int = MAX_LENGTH) -> tuple[Word, ...]:
    """χ(G) = {c(A) ⊙ w(α) : A → α}, in shortlex order.

    No learner over non-empty substrings can observe an ε-rule, so those are removed first, and ε
    is added if it is a word.

    >>> rule_witnesses(Grammar.from_text("S -> 'a' S | "))
    ((), ('a',), ('a', 'a'))
    """
    proper = trim(without_empty_rules(grammar))
    words = CONCATENATION.witnesses(_starts(proper), _abstract(proper), max_length)
    return tuple(sorted(words | ({()} if () in grammar else set()), key=shortlex))
