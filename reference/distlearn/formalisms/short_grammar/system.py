"""A grammar read backwards: a rewriting system whose rules turn a body into one symbol."""

import sys
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from distlearn.context_free.factors import factor_grammar
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule
from distlearn.formalisms.short_grammar.equations import Equation
from distlearn.languages.nonterminal import Nonterminal
from distlearn.words.alphabet import Packed
from distlearn.words.prefixes import common_prefix_length
from distlearn.work import Budget


def reduced(form: Packed, head_of: Mapping[Packed, Packed]) -> Packed:
    """Replace bodies by their heads until none is left."""
    length = -1
    while len(form) != length:
        length = len(form)
        for body, head in head_of.items():
            if body in form:
                form = form.replace(body, head)
    return form


def are_live(
    texts: Sequence[Packed], axioms: Sequence[Packed], head_of: Mapping[Packed, Packed]
) -> list[bool]:
    """For each string of symbols, whether some sentential form contains it."""
    if not texts:
        return []
    start = Nonterminal("start")
    rules = [Rule(start, tuple(map(Nonterminal, axiom))) for axiom in axioms]
    rules += [Rule(Nonterminal(h), tuple(map(Nonterminal, b))) for b, h in head_of.items()]
    rules += [Rule(Nonterminal(s), (s,)) for s in set("".join([*axioms, *head_of]))]
    return factor_grammar(Grammar([start], rules)).accepts(list(map(tuple, texts)))


class ReversedGrammar:
    """Each symbol is a character: either a letter, which also stands for its class, or a new one.

    The system is kept reduced: no body contains another body, or a symbol that was merged away.
    """

    def __init__(self, letters: Collection[Packed], *, cancels: bool, budget: Budget) -> None:
        self.letters = letters
        self.head_of: dict[Packed, Packed] = {}
        """The head of each body. A body has two or more symbols."""
        self._budget = budget
        """Completion need not end, so each change costs the number of rules that it looks at."""
        self._cancels = cancels
        self._merged_into: dict[int, Packed] = {}
        self._merged_from: defaultdict[Packed, list[int]] = defaultdict(list)
        self._unused = (chr(code) for code in range(sys.maxunicode) if chr(code) not in letters)
        self._separator = next(self._unused)

    def symbol_of(self, letter: Packed) -> Packed:
        """The symbol that derives a letter."""
        return letter.translate(self._merged_into)

    def reduce(self, form: Packed) -> Packed:
        """Rewrite until no rule applies."""
        return reduced(form.translate(self._merged_into), self.head_of)

    def reduce_all(self, forms: Sequence[Packed]) -> list[Packed]:
        """`reduce` for a batch, in one pass over all of it."""
        return self.reduce(self._separator.join(forms)).split(self._separator) if forms else []

    def unresolved(self, equations: Sequence[Equation]) -> list[Equation]:
        """The equations whose sides reduce to different forms."""
        sides = iter(self.reduce_all([side for equation in equations for side in equation]))
        return [each for each, u, v in zip(equations, sides, sides, strict=True) if u != v]

    def overlaps(self, reach: int) -> Iterator[tuple[Packed, Equation]]:
        """The critical pairs: each string in which two bodies overlap, and its two reductions.

        The string is cut down to `reach` symbols on each side of the first body's end.
        """
        by_first = defaultdict(list)
        for body, head in self.head_of.items():
            by_first[body[0]].append((body, head))
        for body, head in self.head_of.items():
            for cut in range(1, len(body)):
                for other, other_head in by_first[body[cut]]:
                    if other.startswith(body[cut:]):
                        rest = other[len(body) - cut :]
                        yield body[-reach:] + rest[:reach], (head + rest, body[:cut] + other_head)

    def equate(self, equation: Equation) -> None:
        """Change the rules so that the two sides are congruent."""
        waiting = [equation]
        while waiting:
            short, long = sorted(map(self.reduce, waiting.pop()), key=len)
            if short == long:
                continue
            self._budget.spend(1 + len(self.head_of))
            if self._cancels and (rests := _cancelled(short, long)):
                waiting += rests
            elif len(long) == 1:
                waiting += self._merge(short, long)
            elif len(short) == 1:
                waiting += self._withdraw(long)
                if self._cancels:
                    siblings = (body for body, head in self.head_of.items() if head == short)
                    waiting += [rest for body in siblings for rest in _cancelled(body, long)]
                self.head_of[long] = short
            else:
                symbol = next(self._unused)
                waiting += [(symbol, long), (symbol, short)]

    def write_out_abbreviation(self) -> bool:
        """Remove an added symbol that is down to one body, if there is one."""
        bodies = defaultdict(list)
        for body, head in self.head_of.items():
            bodies[head].append(body)
        for symbol, [body, *others] in bodies.items():
            if not others and symbol not in self.letters:
                del self.head_of[body]
                for head, user in self._withdraw(symbol):
                    self.equate((head, user.replace(symbol, body)))
                self._budget.spend(1 + len(self.head_of))
                return True
        return False

    def _merge(self, first: Packed, second: Packed) -> list[Equation]:
        # Keep a letter in preference to an added symbol, so that no added symbol derives one
        # letter.
        kept, dropped = sorted(
            (first, second), key=lambda s: (s not in self.letters, -len(self._merged_from[s]), s)
        )
        codes = [ord(dropped), *self._merged_from.pop(dropped)]
        self._merged_into.update(dict.fromkeys(codes, kept))
        self._merged_from[kept] += codes
        return self._withdraw(dropped)

    def _withdraw(self, piece: Packed) -> list[Equation]:
        """Take out the rules that mention `piece`, as equations to be entered again."""
        stale = [body for body, head in self.head_of.items() if piece in body or piece == head]
        return [(self.head_of.pop(body), body) for body in stale]


def _cancelled(first: Packed, second: Packed) -> list[Equation]:
    """xu = xv gives u = v in a substitutable language, and so does ux = vx."""
    rests = []
    for step in (1, -1):
        u, v = first[::step], second[::step]
        if shared := common_prefix_length(u[:-1], v[:-1]):
            rests.append((u[shared:][::step], v[shared:][::step]))
    return rests
