"""The examples on which a teacher compares a hypothesis with the oracle, and how many of each.

The *window* holds every example of the language up to some small size. Beyond it, tests are drawn
at random or made by changing known examples, up to a size called the *reach*. A *black box* is an
oracle that only answers queries, and has no grammar or automaton to read.
"""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from heapq import nsmallest
from itertools import chain, compress, islice
from random import Random
from typing import TYPE_CHECKING, Generic, cast

from distlearn.automata.automaton import Automaton
from distlearn.errors import LimitError
from distlearn.languages.language import Language
from distlearn.languages.of_examples import LanguageOf, any_language
from distlearn.languages.rule_set import RuleSet
from distlearn.languages.word_kind import WORDS
from distlearn.teachers import descriptions
from distlearn.teachers.consultation import MonitoredOracle
from distlearn.teachers.listing import Listing, listing_of
from distlearn.teachers.options import MAX_QUERIES, SEED, TEST_QUERIES, UP_TO, QuerySettings
from distlearn.teachers.oracle import Example, WithTokens, cost_of
from distlearn.teachers.probes import Probes, WordProbes
from distlearn.words.word import Token, Word

if TYPE_CHECKING:
    from distlearn.trees.term import Term

_USUAL_QUERIES = 10_000
"""About how many examples one comparison with a black box tries, unless the caller says."""

# An oracle whose queries cost more than this gets only a quarter of the usual number.
_COSTLY_QUERY, _COSTLY_SHARE = 100, 4
# The most examples listed from the oracle's description, and the most extra ones from a hypothesis.
_LISTED, _OWN_LISTED = 3_000, 500
# Each way of drawing gets the budget divided by this. The second figure is for a black box.
_DRAWS, _BOX_DRAWS = 125, 60
# A language that can draw its own examples needs only this many changed ones.
_NEAR_A_LANGUAGE = 300
# For `beyond_rules`: the most changed examples, how many of the largest examples they are made
# from, and the most by which they may grow.
_NEAR_A_RULE, _LARGEST_RULES, _FURTHEST = 120, 5, 300
# How far past its reach a grammar of tuples is still tested on its own draws.
_FURTHER = 6
# Large changed examples have about this many tokens in all, and there are at least seven.
_FAR_TOKENS, _FEWEST_FAR = 8000, 7
# A window with fewer examples than this is sparse.
_FEW = 40
_RECALLED = 10_000  # the most earlier answers of each kind, yes and no, that are tried again
# Without `up_to`: the least value of `patience`, and the greatest value of `reach`.
_PATIENCE, _REACH = 12, 64
# A grammar with more rules than this is costly to parse with.
_CHEAP_RULES = 100


def alphabet_of(oracle: MonitoredOracle[Word], sample: Iterable[Word]) -> tuple[Token, ...]:
    """The sample's tokens, and the oracle's if it names any."""
    own = oracle.source.alphabet if isinstance(oracle.source, Language | WithTokens) else ()
    return tuple(sorted({*own, *chain.from_iterable(sample)}))


class Trials(Generic[Example]):
    """Makes the tests. Those that do not depend on the hypothesis are made once, when needed.

    With a `bound`, no example is larger than that, apart from the sample's.
    """

    def __init__(
        self,
        oracle: MonitoredOracle[Example],
        sample: Collection[Example],
        settings: QuerySettings,
        bound: int | None,
        tokens: Word = (),
    ) -> None:
        self._tokens = tokens
        self._oracle, self._sample, self._settings = oracle, sample, settings
        self._kind, self.bound = oracle.kind, bound
        self.is_black_box = descriptions.is_black_box(oracle.source)
        budget = settings[TEST_QUERIES]
        if budget is None:
            budget = _USUAL_QUERIES // (
                _COSTLY_SHARE if cost_of(oracle.source) > _COSTLY_QUERY else 1
            )
        self._budget = min(budget, settings[MAX_QUERIES] // 2)
        self.shortfall: LimitError | None = None
        """Set if a limit has weakened the tests. It is raised when a hypothesis passes them."""
        if self._budget < budget and self.is_black_box and settings[UP_TO] is None:
            cause = f"the tests may take half of the queries, and they need about {budget:,}"
            self.shortfall = LimitError(cause, settings[MAX_QUERIES], "max_queries")

    def language(self, description: object) -> LanguageOf[Example]:
        """A hypothesis or an oracle, behind the interface that every kind has."""
        return cast(LanguageOf[Example], any_language(description))

    @cached_property
    def automaton(self) -> Automaton | None:
        """The oracle's automaton, if its description gives one."""
        return descriptions.automaton_behind(self._oracle.source, self._settings.progress)

    @cached_property
    def witnesses(self) -> list[Example]:
        """The sample, and an example for each rule of an oracle that has rules. Least first."""
        try:
            own = descriptions.witnesses(self._oracle.source, self._settings.max_length)
        except LimitError as error:
            own, self.shortfall = (), error if self._settings[UP_TO] is None else None
        examples, size = self._as_examples(own), self._kind.size
        fitting = (each for each in examples if self.bound is None or size(each) <= self.bound)
        return sorted({*self._sample, *fitting}, key=self._kind.order)

    @cached_property
    def alphabet(self) -> tuple[Token, ...]:
        """The tokens that are tried, if the examples are words."""
        words = [*cast(list[Word], self._sample), self._tokens]
        return alphabet_of(cast(MonitoredOracle[Word], self._oracle), words)

    @property
    def symbols(self) -> list[Example]:
        """Examples that hold every symbol that is tried. They need not be in the language."""
        if self._kind == WORDS:
            return self._as_examples([self.alphabet])
        return [*self.witnesses, *self.window.examples, *self._oracle_draws]

    @cached_property
    def probes(self) -> Probes[Example]:
        """The maker of test examples that suits the kind of example."""
        if self._kind == WORDS:
            return cast(Probes[Example], WordProbes(self.alphabet))
        from distlearn.teachers.tree_probes import TreeProbes
        from distlearn.trees.kind import TREES  # a run on words does not load the trees

        if self._kind == TREES:
            return cast(Probes[Example], TreeProbes(cast("list[Term]", self.witnesses)))
        return Probes(self._kind)

    @cached_property
    def patience(self) -> int:
        """The size up to which a learner can be expected to need positive counterexamples."""
        largest = max(map(self._kind.size, [*self.witnesses, *self._at_bounds]), default=0)
        return max(largest + 2, self._settings[UP_TO] or 0, _PATIENCE if self.bound is None else 0)

    @cached_property
    def reach(self) -> int:
        """The size of the largest tests."""
        if self.bound is not None:
            return self.bound
        return max(min(4 * self.patience, _REACH), self._settings[UP_TO] or 0)

    @cached_property
    def oracle_reach(self) -> int:
        """The size of the largest tests that the oracle answers cheaply."""
        return self._cheap_size(self._oracle.source, self.reach)

    def reach_for(self, hypothesis: object) -> int:
        """The size of the largest tests that both answer cheaply."""
        return self._cheap_size(hypothesis, self.oracle_reach)

    @cached_property
    def window(self) -> Listing[Example]:
        """All the oracle's examples, up to a size that the budget affords."""
        return self._window(self.reach, self._budget // 3 if self.is_black_box else _LISTED)

    @cached_property
    def whole_window(self) -> Listing[Example]:
        """The window up to the caller's `up_to`. It raises `LimitError` if that is too large."""
        up_to = self._settings[UP_TO] or 0
        return self._window(up_to, self._settings[MAX_QUERIES], is_required=True)

    @property
    def is_sparse(self) -> bool:
        """Whether the window has so few examples that it says little about the language."""
        return len(self.window.examples) < _FEW

    def accepts(self, examples: Sequence[Example], /) -> list[bool]:
        """Membership queries. Small examples are looked up in the window, and not asked about."""
        bound, listed, size = self.window.size, self._listed, self._kind.size
        answers = iter(self._oracle.accepts([each for each in examples if size(each) > bound]))
        return [next(answers) if size(each) > bound else each in listed for each in examples]

    def least_accepted(self, count: int) -> list[Example]:
        """The least examples that are known to be in the language."""
        listed, answers = self.window.examples, self._oracle.answers
        if len(listed) >= count:
            return listed[:count]
        return nsmallest(count, {*listed, *compress(answers, answers.values())}, self._kind.order)

    def own_window(self, language: LanguageOf[Example], reach: int) -> Listing[Example]:
        """A hypothesis's examples, a little further than the oracle's are known."""
        known = len(self.window.examples)
        if reach < self.reach and known >= _OWN_LISTED:  # the next size would be costly to list
            return self.window
        most = known + min(_OWN_LISTED, self._budget // 10)
        return listing_of(language, self.reach, most, self._settings.progress)

    def beyond_window(self, hypothesis: object, reach: int) -> list[Example]:
        """Tests larger than the window, least first.

        They are examples drawn from the oracle and from the hypothesis, changes to accepted
        examples, and random examples.
        """
        every = chain.from_iterable(self._beyond_window(hypothesis, reach))
        fitting = {each for each in every if self.window.size < self._kind.size(each) <= reach}
        return sorted(fitting, key=self._kind.order)

    def beyond_rules(self, hypothesis: object, reach: int) -> list[Example]:
        """Tests past the reach, made from the least examples of the largest rules of either side.

        A hypothesis may have memorised all the other tests, and an oracle's language may change
        only at a high count.
        """
        if self.bound is not None:
            return []
        size, found = self._kind.size, list[Example]()
        own = self._of_rules(hypothesis)
        if self.is_sparse and not self.is_black_box:
            listing = self.language(self._oracle.source).examples(_FURTHEST)
            with suppress(LimitError):  # if there are too many to list, random draws cover them
                found += islice(listing, len(self.window.examples), len(self.window.examples) + 2)
                # The hypothesis may list those too.
                if found and own and size(own[-1]) >= size(found[-1]):
                    found += islice(
                        (x for x in islice(listing, _FEW) if size(x) > size(own[-1])), 1
                    )
        found += self._at_bounds
        for examples in (own, self.witnesses):
            if examples and 2 * (largest := size(examples[-1])) > reach:
                random = Random(self._settings[SEED])
                count = min(
                    _NEAR_A_RULE, max(_FEWEST_FAR, _FAR_TOKENS // largest), self._budget // 10
                )
                changed = self.probes.near(examples[-_LARGEST_RULES:], (), count, 0, random)
                most = min(self._settings.max_length, 3 * largest, largest + _FURTHEST)
                found += (each for each in changed if reach < size(each) <= most)
        return sorted(set(found), key=self._kind.order)

    def too_costly_to_parse(self, hypothesis: object, reach: int) -> list[Example]:
        """Examples drawn from a grammar of tuples, just past the size that it can parse cheaply.

        The grammar is known to generate them, so only the oracle has to be asked.
        """
        further = min(self.oracle_reach, reach + _FURTHER)
        if further <= reach or not isinstance(hypothesis, descriptions.OfTuples):
            return []
        own = {x for x in self._draws(hypothesis, further) if reach < self._kind.size(x) <= further}
        return sorted(own, key=self._kind.order)

    def recalled(self, reach: int) -> list[Example]:
        """Examples that the oracle has already answered, smallest first.

        They cost no new query, and a learner's own queries are where its grammar is weakest.
        """
        size = self._kind.size
        if reach == self.reach and self.bound is None:
            reach = self._settings.max_length
        alike: dict[bool, list[Example]] = {True: [], False: []}
        for example, answer in self._oracle.answers.items():
            if size(example) <= reach:
                alike[answer].append(example)
        least = (sorted(own, key=size)[:_RECALLED] for own in alike.values())
        return sorted(chain.from_iterable(least), key=size)

    def may_be_memorised(self, hypothesis: object) -> bool:
        """Whether the hypothesis is only a short list, while a black box may have more examples."""
        if not self.is_black_box or self.bound is not None:
            return False
        language, most = self.language(hypothesis), len(self.witnesses) + _FEW
        size, own = listing_of(language, self.reach, most, self._settings.progress)
        small = max(self.patience, self.reach // 2)
        return size == self.reach and all(self._kind.size(each) <= small for each in own)

    def _as_examples(self, found: Iterable[Hashable]) -> list[Example]:
        """What a description yields is of the oracle's kind, which its type cannot say."""
        return cast(list[Example], list(found))

    def _beyond_window(self, hypothesis: object, reach: int) -> Iterator[Iterable[Example]]:
        if self.automaton is not None:
            yield self._as_examples(descriptions.through_arcs(self.automaton, self._budget // 10))
        yield (drawn := [*self._draws(hypothesis, reach), *self._oracle_draws])
        count = self._budget // 6
        count = min(count, _NEAR_A_LANGUAGE) if self._oracle_draws else count
        # An example that a hypothesis has only memorised is the least example of one of its rules.
        of_rules = self._of_rules(hypothesis)
        random, others = Random(self._settings[SEED]), [*self.witnesses, *drawn]
        others = [each for each in others if self._kind.size(each) <= reach]
        sources = [[*{*of_rules, *self.witnesses[:_FEW]}]]
        if not self._oracle_draws:
            sources.append(self.least_accepted(_FEW))
        for some in sources:
            fitting = (each for each in some if self._kind.size(each) <= reach)
            least = sorted(fitting, key=self._kind.order)[: 2 * _FEW]
            yield self.probes.near(least, others, count, self.window.size, random)
        yield self._random_examples

    def _of_rules(self, hypothesis: object) -> list[Example]:
        """The least example of each rule, least first."""
        examples = self._as_examples(descriptions.through_rules(hypothesis, 0, 0, 0))
        return sorted(set(examples), key=self._kind.order)

    def _draws(self, language: object, reach: int) -> list[Example]:
        count = self._budget // (_BOX_DRAWS if self.is_black_box else _DRAWS)
        how = language, count, self._settings[SEED], reach
        return self._as_examples([*descriptions.through_rules(*how), *descriptions.drawn(*how)])

    @cached_property
    def _oracle_draws(self) -> list[Example]:
        return self._draws(self._oracle.source, self.oracle_reach)

    @cached_property
    def _random_examples(self) -> list[Example]:
        """Uniformly random examples. Few are needed if the oracle can draw its own."""
        count = self._budget // 100 if self._oracle_draws else 3 * self._budget // 10
        return list(self.probes.at_random(count, self.reach, Random(self._settings[SEED])))

    @cached_property
    def _at_bounds(self) -> list[Example]:
        words = descriptions.at_bounds(self._oracle.source, self._settings.max_length)
        return self._as_examples(words)

    @cached_property
    def _listed(self) -> frozenset[Example]:
        return frozenset(self.window.examples)

    def _cheap_size(self, language: object, most: int) -> int:
        """The size of tests for this language. It is smaller if the grammar is costly to parse."""
        least = min(self.patience, most)
        if isinstance(language, descriptions.OfTuples):  # a word can take n⁶ steps or more
            return language.cheap_length(least, most, self._settings.progress)
        rules = max(_CHEAP_RULES, len(language.rules) if isinstance(language, RuleSet) else 0)
        return max(least, int(most * (_CHEAP_RULES / rules) ** (1 / 3)))

    def _window(self, up_to: int, most: int, is_required: bool = False) -> Listing[Example]:
        if self.is_black_box:
            size, examples = self.probes.every(up_to, most)
        else:
            source = self.language(self.automaton or self._oracle.source)
            size, examples = listing_of(source, up_to, most, self._settings.progress)
        if is_required and size < up_to:
            noun, measure = self._kind.noun, self._kind.measure
            cause = f"there are too many {noun}s up to {measure} {up_to} to compare on them all"
            raise LimitError(cause, most, "max_queries")
        if self.is_black_box:
            examples = list(compress(examples, self._oracle.test(examples)))
        return Listing(size, examples)
