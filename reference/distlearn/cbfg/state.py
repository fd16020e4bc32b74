"""The strings K and the features F. A positive counterexample adds to both, a negative to F."""

from collections import defaultdict
from functools import cache

from distlearn.cbfg.construction import build, cuts, features_of, pairs_within
from distlearn.cbfg.reduction import reduced
from distlearn.conjunctive.features.grammar import ContextualFeatureGrammar
from distlearn.conjunctive.features.rules import Category
from distlearn.formalisms.string_size import check_size
from distlearn.settings import Settings
from distlearn.teachers.oracle import Oracle
from distlearn.words.word import Context, Word, context_order, shortlex
from distlearn.work import Budget

_STEPS_IN_A_CELL = 20


class FeatureLearner:
    """Its hypothesis has the language of G₀(K, L, F): at least L's words with substrings in K."""

    def __init__(self, oracle: Oracle[Word], settings: Settings) -> None:
        self._oracle, self._settings = oracle, settings
        self._naming: list[Word] = []
        self.basis: set[Word] = set()
        self.features: set[Context] = set()
        cause = "the search is too long, at {:,} strings and {:,} features"
        self._budget = Budget(
            settings.max_size, lambda: cause.format(len(self.basis), len(self.features))
        )

    def hypothesis(self) -> ContextualFeatureGrammar:
        self._budget.spend(_STEPS_IN_A_CELL * len(self.basis) * len(self.features))
        grammar = build(self.basis, self.features, self._oracle, () in self._naming)
        return grammar if self._settings.literal else reduced(grammar)

    def include(self, example: Word, /) -> None:
        self._naming.append(example)
        check_size(self._naming, self._settings, splits=True)
        substrings, contexts = cuts([example])
        self.basis |= substrings
        self.features |= contexts

    def exclude(self, example: Word, /) -> None:
        """Find the first step that derives a false feature from true ones, and block its rule."""

        @cache
        def row(string: Word) -> Category:
            return features_of([string], self.features, self._oracle)[string]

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
        """Add a feature that tells u from `left`, or v from `right`.

        The given feature accepts u·v and rejects left·right, so asking about left·v shows which.
        """
        before, after = feature
        [accepted] = self._oracle.accepts([feature.wrap(left + v)])
        self.features.add(Context(before + left, after) if accepted else Context(before, v + after))
