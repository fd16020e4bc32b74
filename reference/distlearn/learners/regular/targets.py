"""What the characteristic samples of regular languages share."""

from collections.abc import Iterable, Iterator

from distlearn.automata.automaton import Automaton
from distlearn.automata.conversion import automaton_of
from distlearn.automata.paths import access_words, completer
from distlearn.automata.table import START
from distlearn.errors import InputError, LimitError
from distlearn.languages.language import Language
from distlearn.progress import counting
from distlearn.settings import Settings
from distlearn.words.word import Token, Word, shortlex
from distlearn.work import HELD, Budget


def regular(language: object) -> Automaton:
    """The minimal automaton, from which these learners take a characteristic sample."""
    if isinstance(language, Language) and (automaton := automaton_of(language)) is not None:
        return automaton
    raise InputError(
        "this characteristic sample needs a description that shows the language to be regular: "
        "an automaton, a word list, or a grammar without self-embedding"
    )


def _last(word: Word, count: int) -> Word:
    """So many tokens from the end, or all of a shorter word."""
    return word[-count:] if count else ()


def arc_witnesses(target: Automaton, k: int) -> Iterator[Word]:
    """A word through each state and each arc, for every k tokens that can lead to that state."""
    completion = completer(target.table)

    def arcs(place: tuple[int, Word]) -> Iterator[tuple[Token, tuple[int, Word]]]:
        state, leader = place
        return ((a, (to, _last((*leader, a), k))) for a, to in target.moves[state].items())

    start: tuple[int, Word] = START, ()
    for (state, _), prefix in access_words(start, arcs):
        steps = [(prefix, state), *(((*prefix, a), to) for a, to in target.moves[state].items())]
        for word, reached in steps:
            if (rest := completion(reached)) is not None:
                yield word + rest


def collected(words: Iterable[Word], settings: Settings) -> tuple[Word, ...]:
    """The distinct words in shortlex order, unless they are too many or too long."""
    budget, found = Budget(settings.max_size, "the characteristic sample is too large"), set[Word]()
    for word in counting(words, "choosing words", settings.progress):
        if len(word) > settings.max_length:
            cause = f"the characteristic sample needs a word of {len(word):,} tokens"
            raise LimitError(cause, settings.max_length, "max_length")
        budget.spend(len(word) + HELD)
        found.add(word)
    return tuple(sorted(found, key=shortlex))
