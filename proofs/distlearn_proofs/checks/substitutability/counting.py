"""Substitutability of a language of letter counts, at every length, in integer arithmetic.

Membership depends on counts alone, and a key on a few tokens next to a cut. So an unknown string
is those tokens, and a count of each token between them.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Never

from distlearn import Context, Progress, Token, Word
from distlearn.languages.conditions import Relation
from distlearn.languages.letter_counts import LetterCounts
from distlearn.languages.limits import MAX_LENGTH
from distlearn.work import UndecidedError
from distlearn_proofs.certificates import equations
from distlearn_proofs.certificates.variant import Scope, Variant
from distlearn_proofs.checks.substitutability.violation import Violation
from distlearn_proofs.solver.arithmetic import (
    Arithmetic,
    Term,
    conjunction,
    least_values,
    number,
    total,
)
from distlearn_proofs.solver.solver import Solver
from distlearn_proofs.verdicts.verdict import Outcome, Verdict

MAX_WIDTH = 64


@dataclass(frozen=True)
class _Text:
    """`head`, then each token as often as `middle` says, then `tail`.

    A slot of the head or tail holds a token's number from 1, or 0 for none.
    """

    head: Sequence[Term]
    middle: Sequence[Term]
    tail: Sequence[Term]

    @property
    def length(self) -> Term:
        slots = (f"(ite (= {slot} 0) 0 1)" for slot in (*self.head, *self.tail))
        return total([*slots, *self.middle])

    def count(self, index: int) -> Term:
        slots = (f"(ite (= {slot} {index + 1}) 1 0)" for slot in (*self.head, *self.tail))
        return total([*slots, self.middle[index]])

    @property
    def order(self) -> list[Term]:
        """Shortlex. The fewer late tokens the middle has, the earlier it comes."""
        later = (total(self.middle[index:]) for index in range(1, len(self.middle)))
        return [self.length, *self.head, *later, *self.tail]

    def read(self, values: Mapping[Term, int], alphabet: Sequence[Token]) -> Word:
        def tokens(slots: Sequence[Term]) -> Iterator[Token]:
            return (alphabet[values[slot] - 1] for slot in slots if values[slot])

        runs = zip(alphabet, self.middle, strict=True)
        middle = (token for token, count in runs for _ in range(values[count]))
        return (*tokens(self.head), *middle, *tokens(self.tail))


def count_for_violation(
    solver: Solver, language: LetterCounts, variant: Variant, progress: Progress
) -> Violation | None:
    """The least violation of any length."""
    if variant.k + variant.l > MAX_WIDTH:
        raise UndecidedError(f"k + l is over {MAX_WIDTH}")
    alphabet, system = language.alphabet, Arithmetic()

    def slots(width: int, *, padded: bool) -> list[Term]:
        found = [system.variable() for _ in range(width)]
        for slot in found:
            system.require(f"(<= {int(not padded)} {slot} {len(alphabet)})")
        return found

    def text(head: Sequence[Term] = (), tail: Sequence[Term] = ()) -> _Text:
        made = _Text(head, [system.variable() for _ in alphabet], tail)
        for outwards in (head, tail[::-1]):  # nothing lies beyond the end of a word
            for index, slot in enumerate(outwards):
                beyond = total([*outwards[index + 1 :], *made.middle])
                system.require(f"(=> (= {slot} 0) (= {beyond} 0))")
        return made

    start, end = (slots(width, padded=False) for width in variant.inside)
    before, after = (slots(width, padded=variant.padded) for width in variant.outside)
    greater, lesser = text(start, end), text(start, end)
    system.require(f"(>= {lesser.length} {variant.shortest})")
    system.require(_precedes(lesser.order, greater.order))
    shared = other = text(tail=before), text(head=after)
    if variant.scope is not Scope.GLOBAL:
        other = text(tail=before), text(head=after)
    separating = text(), text()
    words = [(*shared, greater), (*other, lesser), (*separating, greater), (*separating, lesser)]
    first, second, third, fourth = (_member(language, word) for word in words)
    system.require(f"(and {first} {second} (xor {third} {fourth}))")
    longest = system.variable()
    for word in words:
        system.require(f"(>= {longest} {total(each.length for each in word)})")

    order = [longest, *greater.order, *lesser.order]
    for left, right in (shared, other, separating):
        order += [total([left.length, right.length]), *left.order, *right.order]
    greater_fits = system.variable(f"(ite {third} 1 0)")
    wanted = [greater_fits, *(count for word in words for each in word for count in each.middle)]
    meaning = f"sat means that the language is not {variant}"
    solver.load_commands(system.commands, meaning, logic="QF_LIA")
    values = least_values(solver, order, wanted, progress)
    if values is None:
        return None
    if values[longest] > MAX_LENGTH:
        raise UndecidedError(
            f"Z3 reports a counterexample of {values[longest]:,} tokens, too long to replay"
        )
    read = [[each.read(values, alphabet) for each in word] for word in words]
    *occurrences, (context, _), _ = ((Context(left, right), part) for left, right, part in read)
    fitting, failing = occurrences if values[greater_fits] else reversed(occurrences)
    return Violation.between(fitting, failing, context)


def counts_proved(language: LetterCounts, variant: Variant, method: str) -> Verdict[Never]:
    """The verdict when Z3 finds no violation. Equations have a reason that needs no solver."""
    if variant.scope is Scope.GLOBAL and equations.flaw(language) is None:
        return Verdict(Outcome.PROVED, method=method, certificate=equations.Equations())
    trusts = "Z3's unsat, and the encoding of a violation in linear integer arithmetic"
    return Verdict(Outcome.PROVED, method=method, trusts=trusts)


def _member(language: LetterCounts, word: Sequence[_Text]) -> Term:
    counts = {
        token: total(each.count(index) for each in word)
        for index, token in enumerate(language.alphabet)
    }
    return conjunction(
        f"({'distinct' if each.relation is Relation.UNEQUAL else each.relation} "
        f"{total(f'(* {number(factor)} {counts[token]})' for token, factor in each.coefficients)} "
        f"{number(each.constant)})"
        for each in language.conditions
    )


def _precedes(lesser: Sequence[Term], greater: Sequence[Term]) -> Term:
    """Strictly, in lexicographic order."""
    rest = "false"
    for own, other in zip(reversed(lesser), reversed(greater), strict=True):
        rest = f"(or (< {own} {other}) (and (= {own} {other}) {rest}))"
    return rest
