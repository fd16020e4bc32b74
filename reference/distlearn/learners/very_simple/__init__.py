"""Very simple grammars (Yokomori 2003): Greibach normal form, with one rule for each token."""

from collections.abc import Collection, Iterator, Sequence
from itertools import filterfalse, islice, pairwise

from distlearn.context_free.characteristic import CONCATENATION, rule_witnesses
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import trim
from distlearn.errors import InputError
from distlearn.graphs import strong_components
from distlearn.languages.classes import Family
from distlearn.learners.learner import Learner
from distlearn.learners.very_simple.inclusion import Probe
from distlearn.learners.very_simple.rules import Shape, VerySimple, least_of_shape
from distlearn.learners.very_simple.shapes import MAX_SHAPES, TOO_MUCH_WORK, shapes, telling_words
from distlearn.progress import counting
from distlearn.settings import Settings
from distlearn.words.word import Word, shortlex, show
from distlearn.work import Budget

_SHOWN = 6
_STEPS_FOR_A_RULE = 2


class NotVerySimpleError(InputError):
    """No very simple grammar generates all of some words."""


def build(sample: Collection[Word], settings: Settings) -> Grammar:
    """A very simple language that holds the sample, and has no smaller one inside it that does.

    What is minimal for some of the words, and generates the rest, is minimal for them all.

    >>> print(build([("c",), ("a", "c", "b")], Settings()))
    S -> 'a' S N1 | 'c'
    N1 -> 'b'
    """
    words, work = sorted(sample, key=shortlex), Budget(settings.max_size, TOO_MUCH_WORK)
    # The paper compares the shapes of the whole sample. It is faster to start from a few words.
    used = list(words) if settings.literal else telling_words(words)
    while (found := _minimal(used, work, settings)) is not None:
        rejected = filterfalse(found.generates, counting(words, "parsing", settings.progress))
        if not (more := list(islice(rejected, len(used)))):
            return found.to_grammar()
        used += more
    raise NotVerySimpleError(f"no very simple grammar generates {_why(words, used)}")


def _minimal(words: Sequence[Word], work: Budget, settings: Settings) -> VerySimple | None:
    """A grammar with a minimal language for the words, or None if no shape fits them.

    One pass over the shapes is enough: a language inside the last choice is inside each earlier
    choice too.
    """
    fitting = shapes(words, settings)
    if (first := next(fitting, None)) is None:
        return None
    best = least_of_shape(first, words)
    assert best is not None
    if _has_only(best.to_grammar(), words):
        return best
    longest = max(settings.max_length, *map(len, words))
    others = _afforded(fitting, words, work, settings)
    probe = Probe(best.to_grammar(), longest)
    for shape in others:
        other = least_of_shape(shape, words)
        if other is not None and probe.missing_from(other, work) is not None:
            own = Probe(other.to_grammar(), longest)
            if own.missing_from(best, work) is None:
                best, probe = other, own
    return best


def characteristic_sample(grammar: Grammar, settings: Settings) -> tuple[Word, ...]:
    """Words such that every very simple language that holds them holds all the grammar's.

    To a word for each rule, it adds those that the least grammar of some shape still lacks. The
    grammar need not be very simple itself.
    """
    grammar = trim(grammar)
    words = list(rule_witnesses(grammar, settings.max_length))
    if not _has_only(grammar, words):
        probe, work = Probe(grammar, settings.max_length), Budget(settings.max_size, TOO_MUCH_WORK)
        for shape in _afforded(shapes(tuple(words), settings), words, work, settings):
            while (least := least_of_shape(shape, words)) is not None:
                if (missing := probe.missing_from(least, work)) is None:
                    break
                CONCATENATION.check(len(missing), settings.max_length)
                words.append(missing)
    return tuple(sorted(words, key=shortlex))


def _afforded(
    fitting: Iterator[Shape], words: Sequence[Word], work: Budget, settings: Settings
) -> Iterator[Shape]:
    """The shapes. All are listed and their work is counted first, so that a refusal comes early."""
    listed, tokens = [], sum(map(len, words))
    for shape in fitting:
        work.spend(tokens + _STEPS_FOR_A_RULE * len(shape))
        listed.append(shape)
    return counting(listed, "comparing shapes", settings.progress, every=16)


def _has_only(grammar: Grammar, words: Sequence[Word]) -> bool:
    """Whether a grammar that generates the words has no other, so that no search is needed."""
    form, longest = grammar.acyclic_form, max(map(len, words), default=0)
    if form.root is None:
        return True
    if form.longest_word > longest:
        return False
    wanted, trees = sum(map(bool, words)), dict.fromkeys(form.terminals.values(), 1)
    for (symbol,) in strong_components([form.root], form.children):
        found = trees.get(symbol, 0) + sum(trees[child] for child in form.units[symbol])
        found += sum(trees[left] * trees[right] for left, right in form.pairs[symbol])
        trees[symbol] = min(found, wanted + 1)
    return trees[form.root] == wanted


def _why(words: Sequence[Word], unfit: Sequence[Word]) -> str:
    if not words[0]:
        return "the empty word"
    for word, other in pairwise(sorted(words)):
        if other[: len(word)] == word:
            return f"both {show(word):.60} and {show(other):.60}, as one begins with the other"
    if len(unfit) > _SHOWN:
        return "these words: no number of nonterminals in each token's rule fits them all"
    listed = "; ".join(f"{show(word):.60}" for word in unfit)
    return f"{listed}: no number of nonterminals in each token's rule fits"


VERY_SIMPLE = Learner(
    name="very-simple",
    summary="Each token gets one rule, with the arities that give a minimal language",
    source="Yokomori 2003",
    spec="distlearn.spec.very_simple",
    language_class=Family.VERY_SIMPLE,
    parameters=(MAX_SHAPES,),
    build=build,
    characteristic_sample=characteristic_sample,
    determined=False,
    stays_inside=False,
    page="baselines",
    cost="Exponential in the number of tokens",
    checks=("very-simple",),
)
