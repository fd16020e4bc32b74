"""A regular language's table of parts and contexts, which is finite up to behaviour.

A left side matters by the state that it reaches, a part by how it moves the states, and a right
side by the states from which it is accepted; and each by the few tokens that a key looks at.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from distlearn import Progress
from distlearn.automata.automaton import Automaton
from distlearn.automata.table import START, entering
from distlearn.words.alphabet import Alphabet, Packed
from distlearn_proofs.certificates.variant import Variant

PackedContext: TypeAlias = tuple[Packed, Packed]
Behaviour = TypeVar("Behaviour", bound=Hashable)
Action: TypeAlias = frozenset[tuple[int, int]]
"""Each state that a string leaves, with the state that it leads to."""


@dataclass(frozen=True)
class Role(Generic[Behaviour]):
    """How strings behave as left sides, as parts or as right sides."""

    of_empty: Behaviour
    grow: Callable[[Packed, Behaviour], Iterable[tuple[Packed, Behaviour]]]
    """The strings with one more token that still occur in some word."""
    seen: Callable[[Packed], Hashable]
    """All that a key can see of the string, or of a longer one through it."""


def left_role(automaton: Automaton, variant: Variant) -> Role[int]:
    """Left sides grow towards the hole."""
    pack, (k, _) = Alphabet(automaton.alphabet).pack, variant.outside

    def grow(word: Packed, state: int) -> Iterator[tuple[Packed, int]]:
        return ((word + pack((token,)), to) for token, to in automaton.moves[state].items())

    return Role(START, grow, lambda word: _last(word, k))


def part_role(automaton: Automaton, variant: Variant) -> Role[Action]:
    """Parts grow to the right."""
    pack, (k, l) = Alphabet(automaton.alphabet).pack, variant.inside

    def grow(word: Packed, action: Action) -> Iterator[tuple[Packed, Action]]:
        longer = defaultdict(list)
        for source, middle in action:
            for token, target in automaton.moves[middle].items():
                longer[token].append((source, target))
        return ((word + pack((token,)), frozenset(pairs)) for token, pairs in longer.items())

    identity = frozenset((state, state) for state in range(len(automaton.moves)))
    return Role(identity, grow, lambda w: (w[:k], _last(w, l), min(len(w), max(1, k + l))))


def right_role(automaton: Automaton, variant: Variant) -> Role[frozenset[int]]:
    """Right sides grow towards the hole."""
    pack, (_, l) = Alphabet(automaton.alphabet).pack, variant.outside
    arcs_into = entering(automaton.moves)

    def grow(word: Packed, states: frozenset[int]) -> Iterator[tuple[Packed, frozenset[int]]]:
        longer = defaultdict(list)
        for state in states:
            for token, source in arcs_into[state]:
                longer[token].append(source)
        return ((pack((token,)) + word, frozenset(sources)) for token, sources in longer.items())

    return Role(automaton.accepting, grow, lambda word: word[:l])


def _last(word: Packed, count: int) -> Packed:
    return word[-count:] if count else ""


@dataclass(frozen=True)
class Table:
    """One string for each behaviour in each role."""

    lefts: Mapping[Packed, int]
    parts: Mapping[Packed, Action]
    rights: Mapping[Packed, frozenset[int]]

    def rows(
        self, variant: Variant, progress: Progress
    ) -> Iterator[tuple[Packed, list[PackedContext]]]:
        """Each part that the variant is about, with the contexts that accept it."""
        reaching, accepted = defaultdict(list), defaultdict(list)
        for left, state in self.lefts.items():
            reaching[state].append(left)
        for right, states in self.rights.items():
            for state in states:
                accepted[state].append(right)
        for done, (part, action) in enumerate(self.parts.items()):
            if len(part) >= variant.shortest:
                contexts: list[PackedContext] = []
                for source, target in action:
                    for left in reaching[source]:
                        progress("filling the table", done, len(self.parts))
                        contexts += [(left, right) for right in accepted[target]]
                yield part, contexts

    def is_substitutable(self, variant: Variant, progress: Progress) -> bool:
        """Whether all the parts of each key move the states alike."""
        actions: dict[Hashable, Action] = {}
        for part, contexts in self.rows(variant, progress):
            action = self.parts[part]
            for key in {variant.grouping.key(context, part) for context in contexts} - {None}:
                if (first := actions.setdefault(key, action)) is not action and first != action:
                    return False
        return True
