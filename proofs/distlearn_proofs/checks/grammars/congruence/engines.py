"""The two searches for a context that separates two members of a family.

Enumeration swaps each member with the least, in each listed word. Z3 has an unknown member of an
unknown family, and an unknown context.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from distlearn import Context, Language, Progress, Token
from distlearn.progress import counting
from distlearn.words.alphabet import Alphabet, Packed
from distlearn_proofs.checks.grammars.congruence.witness import Family, Separation
from distlearn_proofs.running.window import window_grammar, window_words
from distlearn_proofs.solver.formula import TRUE, Formula
from distlearn_proofs.solver.membership import UnknownContext, membership
from distlearn_proofs.solver.pieces import new_piece, new_selection
from distlearn_proofs.solver.solver import Solver


def tokens_of(language: Language, families: Sequence[Family]) -> list[Token]:
    """The language's alphabet, with any other token of the strings that are compared."""
    own = (chain(family.least, family.members.alphabet) for family in families)
    return sorted({*language.alphabet, *chain.from_iterable(own)})


def enumerate_for_separation(
    language: Language, families: Sequence[Family], bound: int, progress: Progress
) -> Separation | None:
    """The least separation whose longer word has exactly `bound` tokens."""
    alphabet = Alphabet(tokens_of(language, families))
    words = {alphabet.pack(word) for word in window_words(language, bound, progress)}
    for family in families:
        least = alphabet.pack(family.least)
        failures = (
            (len(member), member, len(left), left, right)
            for left, member, right in _swaps(words, family, alphabet, bound, progress)
            if (left + member + right in words) != (left + least + right in words)
        )
        if (first := min(failures, default=None)) is not None:
            _, member, _, left, right = first
            context = Context(alphabet.unpack(left), alphabet.unpack(right))
            fits = left + member + right in words
            return Separation.of(family, alphabet.unpack(member), context, fits)
    return None


def lists_a_comparison(
    language: Language, families: Sequence[Family], bound: int, progress: Progress
) -> bool:
    """Whether some context in the window accepts one of two strings that are compared."""
    alphabet = Alphabet(tokens_of(language, families))
    for length in range(bound + 1):
        words = [alphabet.pack(word) for word in window_words(language, length, progress)]
        if any(any(_swaps(words, each, alphabet, length, progress)) for each in families):
            return True
    return False


def _swaps(
    words: Iterable[Packed], family: Family, alphabet: Alphabet, length: int, progress: Progress
) -> Iterator[tuple[Packed, Packed, Packed]]:
    """Each l, x and r with |lxr| = `length`, where l□r accepts the member x or the least member."""
    least = alphabet.pack(family.least)
    members: defaultdict[int, set[Packed]] = defaultdict(set)
    for each in window_words(family.members, length, progress):
        if each != family.least:
            members[len(each)].add(alphabet.pack(each))
    for word in words if members else ():
        progress("swapping substrings", length, None)
        for size, alike in members.items() if len(word) == length else ():
            for start in range(length - size + 1):
                if (member := word[start : start + size]) in alike:
                    yield word[:start], member, word[start + size :]
        start, fitting = -1, members.get(length - len(word) + len(least))
        while fitting and (start := word.find(least, start + 1)) >= 0:
            left, right = word[:start], word[start + len(least) :]
            yield from ((left, member, right) for member in fitting)


class _Comparison:
    """A context that accepts a family's least member, or another member, or both."""

    def __init__(
        self, language: Language, families: Sequence[Family], bound: int, progress: Progress
    ) -> None:
        grammar, alphabet = window_grammar(language, bound, progress), tokens_of(language, families)
        self.formula = formula = Formula(progress)
        self.family = new_selection(formula, len(families))
        watched = counting(families, "encoding", progress, every=1)
        longest = max(each.members.acyclic_form.longest_word for each in watched)
        self.member = member = new_piece(formula, alphabet, int(min(bound, longest)))
        formula.require(member.length.at_least(1))  # ε is the least of any family that has it
        nothing = new_piece(formula, alphabet, 0, backward=True)
        for chosen, family in zip(self.family.literals, families, strict=True):
            formula.require(-chosen, membership(formula, family.members, (nothing, member), bound))
            spelt = zip(member.slots, family.least, strict=False)
            differences = [-slot[alphabet.index(token)] for slot, token in spelt]
            formula.require(-chosen, member.length.at_least(len(family.least) + 1), *differences)
        self.context = UnknownContext(formula, alphabet, bound - 1, bound, around=member)
        least = self.family.piece(alphabet, [each.least for each in families])
        self.member_fits = self.context.fits(grammar, member, may_be_empty=False)
        self.least_fits = self.context.accepts(grammar, least)
        formula.require(self.member_fits, self.least_fits)


def solve_for_separation(
    language: Language, families: Sequence[Family], solver: Solver, bound: int, progress: Progress
) -> Separation | None:
    """The least separation whose two words have at most `bound` tokens."""
    if not (families := _within(families, bound)):
        return None
    unknown = _Comparison(language, families, bound, progress)
    formula, member, fits = unknown.formula, unknown.member, unknown.member_fits
    formula.require(-fits, -unknown.least_fits)
    order = [unknown.family.literals, *member.order(formula)]
    order += [*unknown.context.order(formula), [fits, -fits]]
    meaning = f"sat means that a context separates two strings up to length {bound}"
    if (model := solver.least_model(formula, order, meaning)) is None:
        return None
    family = families[unknown.family.read(model)]
    return Separation.of(family, member.read(model), unknown.context.read(model), fits in model)


def solves_a_comparison(
    language: Language, families: Sequence[Family], solver: Solver, bound: int, progress: Progress
) -> bool:
    """Whether some context in the window accepts one of two strings that are compared."""
    for length in range(1, bound + 1):
        if fitting := _within(families, length):
            formula = _Comparison(language, fitting, length, progress).formula
            meaning = f"sat means that the window of length {length} is not vacuous"
            if solver.any_model(formula, [TRUE], meaning) is not None:
                return True
    return False


def _within(families: Sequence[Family], bound: int) -> list[Family]:
    return [family for family in families if len(family.least) <= bound]
