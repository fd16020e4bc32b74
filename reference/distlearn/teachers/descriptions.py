"""What the description of a language offers a teacher, beyond answers about membership."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from itertools import chain, cycle, islice, product
from typing import TYPE_CHECKING, Protocol, cast, runtime_checkable

from distlearn.automata.automaton import Automaton
from distlearn.automata.conversion import MAX_STATES, automaton_of
from distlearn.automata.paths import access_words, completer
from distlearn.automata.table import START
from distlearn.context_free.characteristic import rule_witnesses
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Rule
from distlearn.context_free.word_list import WordList
from distlearn.errors import InputError, LimitError
from distlearn.languages.derivations import Derivations
from distlearn.languages.language import Language
from distlearn.languages.letter_counts import LetterCounts
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.languages.of_examples import DrawsExamples, DrawsWords, LanguageOf
from distlearn.languages.predicate import Predicate
from distlearn.languages.rules import Head, Operation, Yield
from distlearn.progress import Progress
from distlearn.words.word import Word, shortlex

if TYPE_CHECKING:
    from distlearn.multiple.grammar import MultipleGrammar
    from distlearn.multiple.rules import Patterns
    from distlearn.trees.binary_form import BinaryForm

_DEPTHS = (1, 2, 3, 4, 5, 6, 8)
_PLACED = 4  # words made from the words of conjunctions, for each random draw
_MOST_RULES = 2000  # in a larger grammar, examples are drawn through only some of the rules


# These tell the formalisms apart without loading their packages, which most runs do not need.
@runtime_checkable
class OfTuples(Protocol):
    """A multiple context-free grammar."""

    def cheap_length(self, least: int, most: int, progress: Progress) -> int: ...


@runtime_checkable
class _OfTrees(Protocol):
    """A simple context-free tree grammar."""

    @property
    def binary_form(self) -> "BinaryForm": ...
    def characteristic_sample(self, *, max_length: int) -> tuple[Hashable, ...]: ...


@runtime_checkable
class _OfConjuncts(Protocol):
    def relaxed(self) -> Grammar: ...
    def conjunction_words(self, count: int, up_to: int) -> dict[Nonterminal, list[Word]]: ...


@runtime_checkable
class _OfFeatures(Protocol):
    def to_conjunctive(self) -> _OfConjuncts: ...


def is_black_box(source: object) -> bool:
    """Whether the only way to find the oracle's examples is to ask about them."""
    return isinstance(source, Predicate) or not isinstance(source, Language | LanguageOf)


def automaton_behind(
    language: object, progress: Progress, max_states: int = MAX_STATES
) -> Automaton | None:
    """The language's automaton, if its description gives one that is not too large."""
    if isinstance(language, Automaton):
        return language
    if isinstance(language, Language):
        with suppress(LimitError):  # then the comparison is not exact, and its report says so
            return automaton_of(language, max_states=max_states, progress=progress)
    return None


def witnesses(language: object, max_length: int) -> Sequence[Hashable]:
    """The least example of each rule, if it has rules. Some rules show only in long examples."""
    if isinstance(language := _with_rules(language), Grammar):
        return rule_witnesses(language, max_length)
    if isinstance(language, OfTuples):
        from distlearn.multiple import characteristic

        return characteristic.rule_witnesses(cast("MultipleGrammar", language), max_length)
    if isinstance(language, _OfTrees):
        return language.characteristic_sample(max_length=max_length)
    return ()


def drawn(language: object, count: int, seed: int, up_to: int) -> Sequence[Hashable]:
    """Examples drawn by choosing derivations uniformly. Empty if the language cannot draw any."""
    with suppress(InputError):
        if isinstance(language := _with_rules(language), DrawsWords):
            return language.random_words(count, seed=seed, up_to=up_to)
        if isinstance(language, DrawsExamples):
            return language.random_examples(count, seed=seed, up_to=up_to)
    return []


def through_rules(language: object, count: int, seed: int, up_to: int) -> Sequence[Hashable]:
    """The least example through each rule, and `count` random ones that take the rules in turn.

    A conjunctive grammar is relaxed to single conjuncts first, so it may lack some of the results.
    """
    if isinstance(language, _OfFeatures):
        language = language.to_conjunctive()
    if isinstance(language, _OfConjuncts):
        return _of_conjuncts(language, count, seed, up_to)
    if isinstance(language := _with_rules(language), Grammar):
        return _through_each(_derivations(language, seed, up_to), count)
    if isinstance(language, OfTuples):
        return _of_tuples(cast("MultipleGrammar", language), count, seed, up_to)
    if isinstance(language, _OfTrees):
        return _of_trees(language.binary_form, count, seed, up_to)
    return []


def through_arcs(automaton: Automaton, count: int) -> Iterable[Word]:
    """Test words for every arc, present or missing, with endings that tell states apart.

    This follows the W-method (Chow 1978).
    """
    table, completion = automaton.table, completer(automaton.table)
    access = [word for _, word in access_words(START, lambda state: table.moves[state].items())]
    endings = [(), *filter(None, map(completion, range(len(access))))]
    middles = (each for size in (1, 2) for each in product(automaton.alphabet, repeat=size))
    words = (u + v + w for v in middles for w in dict.fromkeys(endings) for u in access)
    return islice(words, count)


def at_bounds(language: object, longest: int) -> list[Word]:
    """For conditions on letter counts, runs of one token whose length is near a constant."""
    conditions = language.conditions if isinstance(language, LetterCounts) else ()
    runs = (
        (token, abs(each.constant // factor) + more)
        for each in conditions
        for token, factor in each.coefficients
        for more in (-1, 0, 1)
    )
    return [(token,) * length for token, length in runs if length <= longest]


def _with_rules(language: object) -> object:
    return language.to_grammar() if isinstance(language, WordList | Automaton) else language


def _of_conjuncts(grammar: _OfConjuncts, count: int, seed: int, up_to: int) -> list[Word]:
    """Random draws seldom satisfy a conjunction, so its own words are put in each place too."""
    derivations = _derivations(grammar.relaxed(), seed, up_to)
    words = grammar.conjunction_words(count, up_to) if count else {}
    placed = (
        derivations.through(rule, 0, {at: own[rank]})
        for rank in range(count)
        for rule in derivations.useful
        for at, child in enumerate(rule[2])
        if child is not None and rank < len(own := words.get(child, []))
    )
    return [*_through_each(derivations, count), *islice(placed, _PLACED * count)]


def _derivations(
    grammar: Grammar, seed: int, up_to: int
) -> Derivations[Nonterminal | None, Rule | None, Word]:
    def compose(rule: Rule | None, below: Sequence[Word]) -> Word:
        if rule is None:
            return below[0]
        words = iter(below)
        return tuple(chain(*[(s,) if isinstance(s, str) else next(words) for s in rule.body]))

    rules = [
        (rule.head, rule, tuple([s for s in rule.body if not isinstance(s, str)]))
        for rule in grammar.rules
    ]
    return Derivations(None, [*_above(grammar.starts), *rules], compose, shortlex, seed, up_to)


def _of_tuples(grammar: "MultipleGrammar", count: int, seed: int, up_to: int) -> list[Word]:
    def compose(patterns: "Patterns | None", below: Sequence[tuple[Word, ...]]) -> tuple[Word, ...]:
        if patterns is None:
            return below[0]
        return tuple(
            tuple(chain(*[(s,) if isinstance(s, str) else below[s[0]][s[1]] for s in pattern]))
            for pattern in patterns
        )

    def order(strings: tuple[Word, ...]) -> tuple[int, tuple[Word, ...]]:
        return sum(map(len, strings)), strings

    rules = [*_above(grammar.starts), *grammar.rules]
    found = _through_each(Derivations(None, rules, compose, order, seed, up_to), count)
    return [word for (word,) in found]


def _of_trees(form: "BinaryForm", count: int, seed: int, up_to: int) -> list[Hashable]:
    from distlearn.trees.binary_form import ROOT, Step
    from distlearn.trees.packed import stub_order

    found = _through_each(Derivations(ROOT, form.rules, Step.apply, stub_order, seed, up_to), count)
    return list(map(form.signature.unpack, found))


def _above(starts: Starts) -> Iterable[tuple[None, None, Starts]]:
    """Rules from one added start symbol, None, to each of several."""
    return [(None, None, (start,)) for start in starts]


def _through_each(derivations: Derivations[Head, Operation, Yield], count: int) -> list[Yield]:
    rules = derivations.useful[:: 1 + len(derivations.useful) // _MOST_RULES]
    least = [derivations.through(rule, 0) for rule in rules]
    plan = zip(islice(cycle(rules), count), cycle(_DEPTHS), strict=False)
    return least + [derivations.through(rule, depth) for rule, depth in plan]
