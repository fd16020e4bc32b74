"""The certificate that a regular language is substitutable."""

from collections.abc import Iterable
from dataclasses import dataclass

from distlearn import Language, Progress, Word
from distlearn.automata.automaton import Automaton
from distlearn.automata.conversion import automaton_of
from distlearn.progress import counting, silent
from distlearn.words.alphabet import Alphabet, Packed
from distlearn_proofs.certificates.finite_table import (
    Behaviour,
    Role,
    Table,
    left_role,
    part_role,
    right_role,
)
from distlearn_proofs.certificates.variant import PLAIN, Variant


@dataclass(frozen=True)
class Representatives:
    """Left sides, parts and right sides, such that any other behaves like one of them."""

    automaton: Automaton
    lefts: tuple[Word, ...]
    parts: tuple[Word, ...]
    rights: tuple[Word, ...]

    def proves(self, language: Language, variant: Variant = PLAIN) -> bool:
        """Whether this is the language's minimal automaton, and `is_valid` for the variant."""
        return automaton_of(language) == self.automaton and self.is_valid(variant)

    def is_valid(self, variant: Variant, progress: Progress = silent) -> bool:
        """Whether each list is closed under adding a token, and their table has no violation."""
        automaton, alphabet = self.automaton, Alphabet(self.automaton.alphabet)
        used = {token for word in (*self.lefts, *self.parts, *self.rights) for token in word}
        if not used.issubset(automaton.alphabet):
            return False
        lefts = _closed(map(alphabet.pack, self.lefts), left_role(automaton, variant), progress)
        parts = _closed(map(alphabet.pack, self.parts), part_role(automaton, variant), progress)
        rights = _closed(map(alphabet.pack, self.rights), right_role(automaton, variant), progress)
        if lefts is None or parts is None or rights is None:
            return False
        return Table(lefts, parts, rights).is_substitutable(variant, progress)

    def to_data(self) -> dict[str, object]:
        """The automaton, whose start is 0, and the three lists of words."""
        lists = {"lefts": self.lefts, "parts": self.parts, "rights": self.rights}
        return {
            "arcs": list(map(list, self.automaton.arcs)),
            "accepting": sorted(self.automaton.accepting),
            **{name: list(map(list, words)) for name, words in lists.items()},
        }

    def __str__(self) -> str:
        return (
            f"certificate: a table of {len(self.lefts):,} × {len(self.parts):,} × "
            f"{len(self.rights):,} left sides, parts and right sides, which stand for all others"
        )


def _closed(
    words: Iterable[Packed], role: Role[Behaviour], progress: Progress
) -> dict[Packed, Behaviour] | None:
    """The behaviour of each word, unless one more token gives a behaviour that none has."""
    listed = set(words)
    found = [("", role.of_empty)] if "" in listed else []
    needed = {(role.of_empty, role.seen(""))}
    for word, behaviour in counting(found, "checking the certificate", progress, every=16):
        for longer, following in role.grow(word, behaviour):
            if longer in listed:
                found.append((longer, following))
            else:
                needed.add((following, role.seen(longer)))
    return dict(found) if needed <= {(each, role.seen(word)) for word, each in found} else None
