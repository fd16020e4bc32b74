"""Grammars for what a context accepts, and for the contexts of a word. Each is a transduction.

A context l □ r is spelt as a word, with a token of its own for the hole.
"""

from collections.abc import Iterable
from typing import NamedTuple, Self

from distlearn import Automaton, Context, Grammar, Nonterminal, Rule, Token, Word
from distlearn.work import Budget
from distlearn_proofs.certificates.contexts.transduction import Form, Transducer, fresh_mark, image
from distlearn_proofs.certificates.symbols import useful_part


def hole_of(grammar: Grammar) -> Token:
    """A token to mark the hole. It is longer than any of the grammar's, so it is none of them."""
    return "□" * (1 + max(map(len, grammar.alphabet), default=0))


def words_of(grammar: Grammar, nonterminal: Nonterminal) -> Grammar:
    """A grammar for L(G,A)."""
    return Grammar([nonterminal], grammar.rules)


class Part(NamedTuple):
    """The words that a string of symbols derives in a grammar."""

    grammar: Grammar
    form: Form

    @classmethod
    def of(cls, grammar: Grammar) -> Self:
        """The whole language."""
        if len(grammar.starts) == 1:
            return cls(grammar, grammar.starts)
        top = Nonterminal(f"Top{fresh_mark(grammar)}")
        rules = [Rule(top, (start,)) for start in grammar.starts]
        return cls(Grammar([top], [*rules, *grammar.rules]), (top,))

    @classmethod
    def word(cls, word: Word) -> Self:
        """One word."""
        return cls(Grammar([], []), word)

    def words(self) -> Grammar:
        """A trim grammar for them. It has no start symbol if there are none."""
        top = Nonterminal(f"Top{fresh_mark(self.grammar)}")
        return useful_part(Grammar([top], [Rule(top, self.form), *self.grammar.rules]))


def only(word: Word) -> Automaton:
    """The automaton of one word."""
    return Automaton(0, [(at, token, at + 1) for at, token in enumerate(word)], [len(word)])


def quotient(grammar: Grammar, context: Context, budget: Budget) -> Grammar:
    """Generates each w such that lwr is a word.

    >>> ancbn = Grammar.from_text("S -> a S b | c")
    >>> list(quotient(ancbn, Context(("a",), ()), Budget(999)).words(4))
    [('c', 'b'), ('a', 'c', 'b', 'b')]
    """
    return between(grammar, only(context.left), only(context.right), budget)


def between(grammar: Grammar, left: Automaton, right: Automaton, budget: Budget) -> Grammar:
    """Generates each w such that lwr is a word, for some l and r that the automata accept."""
    middle = len(left.moves)
    after = middle + 1  # the number of the first state of `right`
    erased = [(p, token, q) for p, token, q in left.arcs if left.moves[q]]
    erased += [(p, token, middle) for p, token, q in left.arcs if q in left.accepting]
    erased += [(middle, token, after + q) for token, q in right.moves[0].items()]
    erased += [(after + p, token, after + q) for p, token, q in right.arcs]
    arcs = dict.fromkeys(erased, Word()) | _copying(grammar.alphabet, middle)
    starts = [0, middle] if 0 in left.accepting else [0]
    ends = [middle] * (0 in right.accepting) + [after + q for q in sorted(right.accepting)]
    return image(grammar, Transducer(starts, arcs, dict.fromkeys(ends, ()), [middle]), budget)


def contexts_of(grammar: Grammar, word: Word, budget: Budget, *, late: bool = True) -> Grammar:
    """Generates each l □ r that accepts the word.

    The hole stands where the word's last token stood or, if not `late`, its first. That changes
    the rules and not the language. One of the two often makes an inclusion easier to prove.

    >>> ancbn = Grammar.from_text("S -> a S b | c")
    >>> list(contexts_of(ancbn, ("a", "c"), Budget(999)).words(4))
    [('□□', 'b'), ('a', '□□', 'b', 'b')]
    """
    hole, last = hole_of(grammar), max(1, len(word))
    arcs = _copying(grammar.alphabet, 0) | _copying(grammar.alphabet, last)
    ends: dict[int, Word] = {last: ()}
    for at, token in enumerate(word):
        arcs[at, token, at + 1] = (hole,) if at == (last - 1 if late else 0) else ()
    if not word:  # ε stands before some token, or at the end
        arcs |= {(0, token, last): (hole, token) for token in grammar.alphabet}
        ends[0] = (hole,)
    return image(grammar, Transducer([0], arcs, ends, [0, last]), budget)


def filled(contexts: Grammar, hole: Token, filler: Part) -> Grammar:
    """Generates each context with each word of the filler in its hole."""
    mark = fresh_mark(contexts)

    def renamed(form: Form) -> Form:
        return tuple(s if isinstance(s, str) else Nonterminal(s.name + mark) for s in form)

    rules = [
        Rule(head, tuple(s for x in body for s in (renamed(filler.form) if x == hole else (x,))))
        for head, body in contexts.rules
    ]
    rules += [Rule(Nonterminal(h.name + mark), renamed(b)) for h, b in filler.grammar.rules]
    return useful_part(Grammar(contexts.starts, rules))


def restricted(grammar: Grammar, automaton: Automaton, budget: Budget) -> Grammar:
    """Generates the words that the automaton accepts."""
    arcs = {arc: (arc[1],) for arc in automaton.arcs}
    ends = dict.fromkeys(sorted(automaton.accepting), Word())
    return image(grammar, Transducer([0], arcs, ends), budget)


def _copying(alphabet: Iterable[Token], state: int) -> dict[tuple[int, Token, int], Word]:
    return {(state, token, state): (token,) for token in alphabet}
