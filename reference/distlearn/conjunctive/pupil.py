"""A small conjunctive grammar: what the dual search finds, and conjunctions that add words."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from distlearn.conjunctive.candidates import promising_conjunctions
from distlearn.conjunctive.construction import AND, ConjunctiveShapes
from distlearn.conjunctive.grammar import ConjunctiveGrammar
from distlearn.conjunctive.pruning import pruned
from distlearn.context_free.grammar import Grammar
from distlearn.errors import InputError
from distlearn.formalisms.string_shapes import StringRule
from distlearn.settings import Settings
from distlearn.strategies.primal_dual.blame import blame
from distlearn.strategies.primal_dual.construction import extents_of
from distlearn.strategies.primal_dual.covering import Coverer
from distlearn.strategies.primal_dual.evidence import Evidence
from distlearn.strategies.primal_dual.material import Generators, Material, names
from distlearn.strategies.primal_dual.probes import Prober
from distlearn.strategies.primal_dual.search import search
from distlearn.teachers.oracle import Oracle
from distlearn.teachers.window import listed_window
from distlearn.words.alphabet import Packed
from distlearn.words.word import Word, shortlex

_MOST_TRIED = 30  # conjunctions, for one hypothesis
_WORDS = 150  # of a grammar, by which it is compared with another
_DRAWN = 40  # and longer ones beside them
_REACH = 8  # how much longer than twice the naming words those may be


@dataclass(frozen=True)
class _Charging(ConjunctiveShapes):
    """Each search has a budget of its own, so its parsing is also charged to the whole run."""

    spend: Callable[[int], None] = field(kw_only=True)

    def generates(
        self, grammar: Grammar, examples: Sequence[Packed], limits: Settings
    ) -> list[bool]:
        self.spend(60 * len(grammar.rules) + sum(map(len, examples)))
        return super().generates(grammar, examples, limits)


class ConjunctivePupil:
    """Its hypothesis generates each word that it was told to include."""

    def __init__(
        self,
        formalism: ConjunctiveShapes,
        oracle: Oracle[Packed],
        most: Generators,
        settings: Settings,
    ) -> None:
        self._formalism, self._oracle, self._settings = formalism, oracle, settings
        self._most = most
        self._evidence = Evidence(formalism, oracle, settings)
        self._coverer = Coverer(self._evidence, is_dual=True)
        self._wanted: list[Packed] = []
        self._naming: set[Packed] = set()
        self._wrong: list[Packed] = []
        self._rules: list[StringRule] = []
        self._search()

    def hypothesis(self) -> ConjunctiveGrammar:
        while not self._choose_rules():
            pass
        return self._grammar(self._rules)

    def include(self, example: Word, /) -> None:
        word = self._formalism.alphabet.pack(example)
        self._wanted.append(word)
        self._naming.add(word)
        self._search()

    def exclude(self, example: Word, /) -> None:
        self._refute(self._rules, self._formalism.alphabet.pack(example))

    def _search(self) -> None:
        """The least word through each rule that the search finds becomes naming material."""
        formalism = _Charging(self._formalism.alphabet, spend=self._evidence.spend)
        start = self._evidence.start
        found = search(formalism, self._oracle, self._most, self._wanted, self._settings)
        # A search starts afresh, and may miss a recursion that an earlier one found.
        earlier = (rule for rule in self._rules if rule.shape != AND)
        self._found = list(dict.fromkeys([*earlier, *found.rules]))
        prober = Prober(formalism, start, found.rules, seed=0)
        self._naming.update(prober.through(rule, 0) for rule in prober.rules)
        self._material = Material.of(formalism, self._naming)
        self._evidence.filter_by(self._material)
        self._idle: set[StringRule] = set()

    def _choose_rules(self) -> bool:
        """Keep each conjunction that adds words. False if a rule was refuted on the way."""
        kept: list[StringRule] = []
        rules = self._covering(kept)
        if not self._survives(rules, words := self._words(rules)):
            return False
        for conjunction in islice(self._candidates(), _MOST_TRIED):
            if conjunction not in self._idle:
                more = self._covering([*kept, conjunction])
                if all(self._grammar(rules).accepts(more_words := self._words(more))):
                    self._idle.add(conjunction)
                elif self._survives(more, more_words):
                    kept, rules, words = [*kept, conjunction], more, more_words
                else:
                    return False
        needed = [*map(self._formalism.alphabet.unpack, self._wanted), *words]
        self._rules = pruned(rules, self._grammar, needed, self._evidence.spend)
        return True

    def _survives(self, rules: Sequence[StringRule], words: Sequence[Word]) -> bool:
        """Whether the oracle accepts these words of the rules. If not, a rule is refuted."""
        wrong = self._evidence.first_rejected(map(self._formalism.alphabet.pack, words))
        if wrong is not None:
            self._refute(rules, wrong)
        return wrong is None

    def _candidates(self) -> Iterator[StringRule]:
        formalism = self._formalism
        filters = Material.of(formalism, [*self._naming, *self._wrong])
        named = names(formalism, self._material, self._most)
        return promising_conjunctions(
            extents_of(formalism, self._oracle, named, filters, merged=True), self._evidence.spend
        )

    def _covering(self, conjunctions: Sequence[StringRule]) -> list[StringRule]:
        """The rules found, the conjunctions, and rules by which all their nonterminals derive."""
        rules = [*filter(self._evidence.allows, self._found), *conjunctions]
        used = (
            name for rule in (*self._found, *conjunctions) for name in (rule.head, *rule.children)
        )
        pool = list(dict.fromkeys([self._evidence.start, *used]))
        self._evidence.spend(400 * len(pool) * len(self._material.parts))
        return list(dict.fromkeys([*rules, *self._coverer.cover(pool, self._material.parts)]))

    def _refute(self, rules: Sequence[StringRule], word: Packed) -> None:
        self._wrong.append(word)
        blame(self._evidence, rules, word)

    def _grammar(self, rules: Sequence[StringRule]) -> ConjunctiveGrammar:
        self._evidence.spend(100 * len(rules))
        return self._formalism.conjunctive_grammar([self._evidence.start], rules).trimmed()

    def _words(self, rules: Sequence[StringRule]) -> list[Word]:
        grammar = self._grammar(rules)
        length = 2 * max(map(len, self._naming), default=0) + _REACH
        words = listed_window(grammar, length, _WORDS, self._settings.progress).words
        with suppress(InputError):  # there may be none to draw
            words += grammar.random_words(_DRAWN, up_to=length)
        self._evidence.spend(10 * sum(map(len, words)))
        return sorted(set(words), key=shortlex)
