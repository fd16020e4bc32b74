"""A learner that lists its sample until it has enough words, and only then generalises."""

from collections.abc import Collection
from itertools import islice

import distlearn
from distlearn import Family, Grammar, Learner, Option, Settings, Word, WordList

MIN_WORDS = Option("min_words", 2, "Generalise only from a sample of this many words.", least=1)


def build(sample: Collection[Word], settings: Settings) -> Grammar:
    if len(sample) < settings[MIN_WORDS]:
        return WordList(sample).to_grammar()
    return distlearn.learn(sample, max_size=settings.max_size, progress=settings.progress)


def characteristic_sample(target: Grammar, settings: Settings) -> tuple[Word, ...]:
    """The substitutable learner's, with enough further words. A smaller language is all there."""
    first = islice(target.words(), settings[MIN_WORDS])
    words = {*distlearn.characteristic_sample(target), *first}
    return tuple(sorted(words, key=distlearn.shortlex))


PATIENT = Learner(
    name="patient",
    summary="The substitutable learner, once the sample is large enough",
    source="An example in distlearn's manual",
    language_class=Family.SUBSTITUTABLE,
    parameters=(MIN_WORDS,),
    build=build,
    characteristic_sample=characteristic_sample,
)
