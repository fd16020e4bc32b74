"""The edges of the substitution graph under a grouping key, and the evidence for each."""

from collections.abc import Iterator, Sequence

from distlearn.analysis.clique_count import CliqueCount
from distlearn.analysis.explanations.chain import Substitution
from distlearn.formalisms.string_keys import StringGrouping
from distlearn.formalisms.strings import PackedContext, Strings
from distlearn.graphs import grouped
from distlearn.settings import Settings
from distlearn.strategies.substitutable import groups
from distlearn.words.alphabet import Packed, packed_shortlex
from distlearn.words.word import Context


class Edges:
    """Two parts are neighbours if they have occurrences with the same key."""

    def __init__(
        self,
        strings: Strings,
        words: Sequence[Packed],
        grouping: StringGrouping,
        settings: Settings,
    ) -> None:
        self._unpack, self._words = strings.alphabet.unpack, words
        self._key = grouping.key_in(strings)
        cliques, count = [], CliqueCount(settings.max_size)
        for clique in groups(strings, words, grouping, settings.progress, settings.max_size):
            count.add(clique)
            cliques.append(clique)
        self._cliques_of = grouped((part, clique) for clique in cliques for part in clique)

    def layers(
        self, sources: list[Packed], came_from: dict[Packed, Packed]
    ) -> Iterator[list[Packed]]:
        """The parts at each distance from the sources, in shortlex order.

        It records in `came_from` the neighbour through which each part was reached.
        """
        layer, seen, used = sources, set(sources), set[int]()
        while layer:
            yield layer
            further = []
            for part in layer:
                for clique in self._cliques_of.get(part, ()):
                    if id(clique) not in used:
                        used.add(id(clique))
                        further += (new := [each for each in clique if each not in seen])
                        seen.update(new)
                        came_from.update(dict.fromkeys(new, part))
            layer = sorted(further, key=packed_shortlex)

    def substitution(self, left: Packed, old: Packed, new: Packed, right: Packed) -> Substitution:
        """The substitution along an edge.

        A common prefix or suffix of the two parts moves into the context, if their keys stay equal.
        """
        key, unpack = self._key, self._unpack

        def are_joined(parts: Sequence[Packed], contexts: Sequence[PackedContext]) -> bool:
            one, other = map(key, contexts, parts)
            return all(parts) and one is not None and one == other

        of_old = {key(context, old): context for context in reversed([*self._contexts(old)])}
        of_old.pop(None, None)
        contexts = next(
            [of_old[found], context]
            for context in self._contexts(new)
            if (found := key(context, new)) in of_old
        )
        while old[0] == new[0]:
            wider = [(before + old[0], after) for before, after in contexts]
            if not are_joined((old[1:], new[1:]), wider):
                break
            left, old, new, contexts = left + old[0], old[1:], new[1:], wider
        while old[-1] == new[-1]:
            wider = [(before, old[-1] + after) for before, after in contexts]
            if not are_joined((old[:-1], new[:-1]), wider):
                break
            right, old, new, contexts = old[-1] + right, old[:-1], new[:-1], wider
        place, of_one, of_other = (Context(*map(unpack, c)) for c in [(left, right), *contexts])
        return Substitution(
            place=place, old=unpack(old), new=unpack(new), old_context=of_one, new_context=of_other
        )

    def _contexts(self, part: Packed) -> Iterator[PackedContext]:
        for word in self._words:
            start = -1
            while (start := word.find(part, start + 1)) >= 0:
                yield word[:start], word[start + len(part) :]
