"""Substitutability of a regular language, at every length, through its syntactic semigroup."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from functools import cache
from typing import TypeAlias

from distlearn import Context, Progress
from distlearn.automata.automaton import Automaton
from distlearn.automata.semigroup import SyntacticSemigroup
from distlearn.words.alphabet import Alphabet, Packed, packed_shortlex
from distlearn.work import UndecidedError
from distlearn_proofs.certificates.variant import Variant
from distlearn_proofs.checks.substitutability.representatives import (
    Action,
    Behaviour,
    PackedContext,
    Role,
    Table,
    left_role,
    part_role,
    right_role,
)
from distlearn_proofs.checks.substitutability.violation import Violation

MAX_REPRESENTATIVES = 50_000
MAX_SIZE = 2_000_000
MAX_CELLS = 1_000_000

_Occurrence: TypeAlias = tuple[Packed, PackedContext]


def decide_regular(automaton: Automaton, variant: Variant, progress: Progress) -> Violation | None:
    """The least violation of any length."""
    semigroup = SyntacticSemigroup(
        automaton, max_elements=MAX_REPRESENTATIVES, max_size=MAX_SIZE, progress=progress
    )
    automaton = semigroup.automaton
    alphabet = Alphabet(automaton.alphabet)
    table = Table(
        _least_words(left_role(automaton, variant), progress),
        _least_parts(semigroup, variant, progress),
        _least_words(right_role(automaton, variant), progress),
    )
    reaching = Counter(table.lefts.values())
    accepted = Counter(state for states in table.rights.values() for state in states)
    if sum(reaching[p] * accepted[q] for each in table.parts.values() for p, q in each) > MAX_CELLS:
        raise UndecidedError(f"the table of classes has more than {MAX_CELLS:,} cells")
    if not table.is_substitutable(variant, progress):
        return _least_violation(table, alphabet, variant, progress)
    return None


def _least_words(role: Role[Behaviour], progress: Progress) -> dict[Packed, Behaviour]:
    """The least string of each behaviour, in shortlex order."""
    least: dict[tuple[Behaviour, Hashable], Packed] = {}
    level, tokens = {"": role.of_empty}, 0
    while level:
        longer: dict[Packed, Behaviour] = {}
        for word in sorted(level):
            progress("finding representatives", len(least), None)
            if least.setdefault((level[word], role.seen(word)), word) == word:
                longer.update(role.grow(word, level[word]))
                tokens += len(word)
            if len(least) > MAX_REPRESENTATIVES or tokens > MAX_SIZE:
                raise UndecidedError("the strings that stand for all others are too many to hold")
        level = longer
    return {word: behaviour for (behaviour, _), word in least.items()}


def _least_parts(
    semigroup: SyntacticSemigroup, variant: Variant, progress: Progress
) -> dict[Packed, Action]:
    """The semigroup's non-zero classes, split by what a key sees of them, and ε."""
    role = part_role(semigroup.automaton, variant)
    pack = Alphabet(semigroup.automaton.alphabet).pack

    def grow(word: Packed, element: int | None) -> Iterator[tuple[Packed, int]]:
        row = semigroup.letters if element is None else semigroup.successors[element]
        return ((word + pack((a,)), each) for a, each in row.items() if each != semigroup.zero)

    @cache
    def action(element: int | None) -> Action:
        return role.of_empty if element is None else frozenset(semigroup.action(element).items())

    classes = _least_words(Role[int | None](None, grow, role.seen), progress)
    return {word: action(element) for word, element in classes.items()}


def _order(context: PackedContext) -> tuple[int, int, PackedContext]:
    return len(context[0]) + len(context[1]), len(context[0]), context


def _length(occurrence: _Occurrence) -> int:
    part, (left, right) = occurrence
    return len(left) + len(part) + len(right)


def _least_violation(
    table: Table, alphabet: Alphabet, variant: Variant, progress: Progress
) -> Violation:
    """The least violation. It is in the table, as a representative is the least of its strings."""
    rows = {part: set(contexts) for part, contexts in table.rows(variant, progress)}

    @cache
    def separator(greater: Packed, lesser: Packed) -> PackedContext:
        return min(rows[greater] ^ rows[lesser], key=_order)

    best: tuple[tuple[int, object], _Occurrence, _Occurrence, PackedContext] | None = None
    for evidence, greater, lesser in sorted(_clashes(table, rows, variant, progress)):
        progress("shortening the counterexample", 0, None)
        if best is not None and evidence > best[0][0]:
            break
        context = separator(greater[0], lesser[0])
        parts = [packed_shortlex(part) for part, _ in (greater, lesser)]
        contexts = [_order(each) for _, each in (greater, lesser)]
        rank = max(evidence, _length((greater[0], context))), (parts, contexts)
        if best is None or rank < best[0]:
            best = rank, greater, lesser, context
    assert best is not None
    _, greater, lesser, context = best
    pair = (greater, lesser) if context in rows[greater[0]] else (lesser, greater)
    fitting, failing = (
        (Context(*map(alphabet.unpack, each)), alphabet.unpack(part)) for part, each in pair
    )
    return Violation.between(fitting, failing, Context(*map(alphabet.unpack, context)))


def _clashes(
    table: Table, rows: dict[Packed, set[PackedContext]], variant: Variant, progress: Progress
) -> Iterator[tuple[int, _Occurrence, _Occurrence]]:
    """Pairs of incongruent parts with one key, each after the length of the longer of its words.

    A part is kept as a candidate for the lesser of a pair only if no earlier part has that key in a
    word that is as short.
    """
    candidates: defaultdict[Hashable, list[_Occurrence]] = defaultdict(list)
    for part, contexts in rows.items():
        progress("comparing classes", 0, None)
        descending = sorted(contexts, key=_order, reverse=True)
        least = {variant.grouping.key(context, part): context for context in descending}
        least.pop(None, None)
        for key, context in least.items():
            earlier, length = candidates[key], _length((part, context))
            for lesser in earlier:
                if table.parts[lesser[0]] != table.parts[part]:
                    yield max(length, _length(lesser)), (part, context), lesser
            if not earlier or length < _length(earlier[-1]):
                earlier.append((part, context))
