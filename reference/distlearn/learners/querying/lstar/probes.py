"""Words on which a complete automaton is likely to be wrong, if it is wrong anywhere."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice, product
from random import Random

from distlearn.automata.paths import completer
from distlearn.automata.table import START, Table
from distlearn.teachers.changes import near_misses, substituted
from distlearn.words.word import Word

_FEWEST = 1_000
_FOR_AN_ARC = 6
_DEEPEST = 8  # how many of the deepest states have their words varied
_PUMPED = 400
_COMPARED = 30  # how many words of the sample are combined with each other
_LONGEST_RUN = 64  # by how much a run of one token may exceed the automaton's depth


def probes_of(
    hypothesis: Table,
    access: Sequence[tuple[int, Word]],
    sample: Sequence[Word],
    suffixes: Sequence[Word],
    random: Random,
) -> Iterator[Word]:
    """Random words are seldom in a sparse language, so these are made from what is known.

    `access` lists each state with its least word, in shortlex order of those.
    """
    alphabet, completion = list(hypothesis.moves[START]), completer(hypothesis)
    if not alphabet:
        return
    # Rejected words that can still be completed are as telling as accepted ones.
    hopeful = {state for state, _ in access if completion(state)}
    deepest: list[Word] = []
    for ending in (completion, completer(Table(hypothesis.moves, hopeful))):
        ends = ((prefix, ending(state)) for state, prefix in reversed(access))
        deepest += islice((prefix + rest for prefix, rest in ends if rest is not None), _DEEPEST)
    yield from (probe for word in deepest for probe in _lengthened(word))
    yield from islice(substituted(sample[:_COMPARED]), _PUMPED)
    yield from islice(_nested(deepest[:_DEEPEST], sample[:_COMPARED]), _PUMPED)
    pumped = near_misses(deepest, alphabet, _PUMPED, Random(random.getrandbits(32)))
    longest = len(access[-1][1]) + _LONGEST_RUN

    def run() -> Word:
        """A long run of one token, which reveals a language that counts."""
        return (random.choice(alphabet),) * random.randint(1, longest)

    for number in range(_FEWEST + _FOR_AN_ARC * len(access) * len(alphabet)):
        state, prefix = random.choice(access)
        length = 1 + int(random.expovariate(1 / random.choice((0.5, 2, 8))))
        is_run = number < _FEWEST and number % 4 == 3
        middle = run() + run() if is_run else tuple(random.choices(alphabet, k=length))
        reached = hypothesis.run(middle, state)
        rest = None if reached is None or random.random() < 0.5 else completion(reached)
        yield prefix + middle + (random.choice(suffixes) if rest is None else rest)
        yield from islice(pumped, 1)


def _nested(words: Sequence[Word], sample: Sequence[Word]) -> Iterator[Word]:
    """Replace a token that is a word by itself with a longer word, like a variable by a formula."""
    variables = {word[0] for word in sample if len(word) == 1}
    for other, word in product([each for each in sample if len(each) > 1], words):
        places = (at for at, token in enumerate(word) if token in variables)
        yield from (word[:at] + other + word[at + 1 :] for at in places)


def _lengthened(word: Word) -> Iterator[Word]:
    """The word with every run one token longer, and then with only the runs of two or more."""
    runs = [tuple(run) for _, run in groupby(word)]
    for least in (1, 2):
        yield tuple(token for run in runs for token in run + run[:1] * (len(run) >= least))
