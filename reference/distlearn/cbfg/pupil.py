"""K and F, grown by counterexamples: a missing word adds to both, and a wrong one adds a feature."""

from collections import defaultdict
from functools import cache

from distlearn.cbfg.construction import build, cuts, features_of, pairs_within
from distlearn.cbfg.grammar import ContextualFeatureGrammar
from distlearn.cbfg.rules import Category
from distlearn.learners.size import check_size
from distlearn.settings import Settings
from distlearn.teachers.oracle import Oracle
from distlearn.words.word import Context, Word, context_order, shortlex


class FeaturePupil:
    """Its hypothesis is always G₀(K, L, F), which has every word of L whose substrings are in K."""

    def __init__(self, oracle: Oracle[Word], settings: Settings) -> None:
        self._oracle, self._settings = oracle, settings
        self._naming: list[Word] = []
        self.basis: set[Word] = set()
        self.features: set[Context] = set()

    def hypothesis(self) -> ContextualFeatureGrammar:
        return build(self.basis, self.features, self._oracle, () in self._naming)

    def include(self, example: Word, /) -> None:
        self._naming.append(example)
        check_size(self._naming, self._settings, splits=True)
        substrings, contexts = cuts([example])
        self.basis |= substrings
        self.features |= contexts

    def exclude(self, example: Word, /) -> None:
        """Somewhere in it a rule, given only true features, gives a false one. Stop the first."""
        features = sorted(self.features, key=context_order)

        @cache
        def row(string: Word) -> Category:
            return features_of(string, features, self._oracle)

        sources: defaultdict[Category, list[tuple[Word, Word]]] = defaultdict(list)
        for u, v in pairs_within(dict.fromkeys(sorted(self.basis, key=shortlex))):
            sources[row(u)].append((u, v))
        for string in sorted(cuts([example])[0], key=shortlex):
            for cut in range(1, len(string)):
                left, right = string[:cut], string[cut:]
                for u, v in (pair for y in sources if y <= row(left) for pair in sources[y]):
                    if row(v) <= row(right) and (false := row(u + v) - row(string)):
                        self._separate(min(false, key=context_order), v, left)
                        return
        raise AssertionError("a wrong word has no wrong step")

    def _separate(self, feature: Context, v: Word, left: Word) -> None:
        """The feature accepts u·v and rejects left·right, so one of two exchanges goes wrong."""
        before, after = feature
        [accepted] = self._oracle.accepts([feature.wrap(left + v)])
        self.features.add(Context(before + left, after) if accepted else Context(before, v + after))
