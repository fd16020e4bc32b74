"""Every registered learner finds every language of the catalogue that is in its class."""

import random
from collections import deque
from dataclasses import replace
from functools import cache
from itertools import islice, product

import pytest

import distlearn
from distlearn import LEARNERS, InputError, LanguageClass, Needs, Settings, WordList, shortlex
from distlearn.catalogue import TARGETS
from distlearn.context_free.characteristic import rule_witnesses
from distlearn_properties.laws import BrokenLawError
from distlearn_properties.laws.comparison import require_all

VALUES = {"k": range(3), "l": range(3), "padded": (True, False), "rank": (2,)}
LONGEST_TEXT = 100  # a loop may build once for each word, so larger samples are batches only
QUICK_WITH_QUERIES = {"a-or-aa", "ab-plus", "anbn", "ancbn", "dyck"}


def classes_with(target, family):
    grid = product(*(VALUES[name] for name in family.parameters))
    classes = (LanguageClass(family, **dict(zip(family.parameters, v, strict=True))) for v in grid)
    return [each for each in classes if target.is_in(each)]


def variants(learner, arguments):
    """The class's parameters alone, and with each switch that the learner allows beside them."""
    yield arguments
    for name in learner.parameters:
        if name not in arguments and isinstance(default := getattr(Settings, name), bool):
            try:
                distlearn.learn([], learner, **arguments, **{name: not default})
            except InputError:
                continue
            yield {**arguments, name: not default}


def cases(learner):
    """Each target and options, and whether the quick run has them: samples grow fast with k, l."""
    for target in (each for each in TARGETS.values() if each.is_context_free):
        classes = classes_with(target, learner.language_class)
        for each in classes:
            is_least = not any(other != each and other.is_within(each) for other in classes)
            if learner.needs is not Needs.TEXT:
                if is_least:
                    yield target, each.arguments, target.name in QUICK_WITH_QUERIES
                continue
            for options in variants(learner, each.arguments):
                is_uneven = (each.k, each.l) == (2, 1) and options == each.arguments
                yield target, options, is_least or (is_uneven and len(target.grammar.rules) <= 3)


@cache
def window(target, most, longest):
    """A length, and the predicate's words up to it, of which there are at most `most`."""
    words = list(islice(target.grammar.words(longest), most + 1))
    length = len(words[-1]) - 1 if len(words) > most else longest
    words = [word for word in words if len(word) <= length]
    assert words
    assert all(target.predicate.accepts(words))
    return length, words


def require_target(presentation, sample, hypothesis, target, length, words):
    """It has the target's `words`, and up to that length nothing that the predicate rejects."""
    require_all(presentation, sample, words, hypothesis, "is missing")
    extra = set(islice(hypothesis.words(length), len(words) + 1)).difference(words)
    require_all(presentation, sample, extra, target.predicate, "is not in the target")


def check_contract(learner, target, options):
    check = check_with_text if learner.needs is Needs.TEXT else check_with_queries
    check(learner, target, options)


def check_with_queries(learner, target, options):
    """No sample is characteristic, so it gets a word for each rule, and the shortest few."""
    length, words = window(target, most=150, longest=13)
    sample = sorted({*rule_witnesses(target.grammar), *words[:4]}, key=shortlex)
    asked, reports = set(), []

    def oracle(word):
        asked.add(word)
        return word in target.predicate

    hypothesis = distlearn.learn(sample, learner, oracle=oracle, report=reports.append, **options)
    require_target("batch", sample, hypothesis, target, length, words)
    if [each.membership_queries for each in reports] != [len(asked)]:
        raise BrokenLawError("batch", sample, None, f"{len(asked)} queries are not reported")
    again = distlearn.learn(sample[::-1] * 2, learner, oracle=oracle, **options)
    if again.to_text() != hypothesis.to_text():
        raise BrokenLawError("batch", sample, None, "the order of the sample matters")

    # The text goes on through the window, until a hypothesis is right.
    text = [*sample, *words[:LONGEST_TEXT], *sample]
    steps = distlearn.hypotheses(iter(text), learner, oracle=target.grammar, **options)
    for hypothesis in islice(steps, len(sample) - 1, None):
        if list(islice(hypothesis.words(length), len(words) + 1)) == words:
            break
    require_target("shortlex", text, hypothesis, target, length, words)


def check_with_text(learner, target, options):
    length, words = window(target, most=150, longest=13)
    sample = distlearn.characteristic_sample(target.grammar, learner, **options)
    require_all("characteristic sample", sample, sample, target.predicate, "is not in the target")
    generator = random.Random(0)
    batches = {"batch": sample, "batch with more": [*sample, *generator.choices(words, k=4)]}
    for name, batch in batches.items():
        hypothesis = distlearn.learn(batch, learner, **options)
        require_target(name, batch, hypothesis, target, length, words)

    if len(sample) > LONGEST_TEXT:
        return
    # A loop that has seen the sample may not have rebuilt from it. So the text goes on through the
    # window: a word that the hypothesis then lacks forces a build from all that was seen.
    seen = sorted({*sample, *words[:6]}, key=shortlex)
    texts = {
        "shortlex": seen,
        "shuffled with repeats": generator.sample(seen * 2, 2 * len(seen)),
        "longest first": seen[::-1],
    }
    for name, text in texts.items():
        text = list(text)
        steps = distlearn.hypotheses(iter(text), learner, **options)
        [hypothesis] = deque(islice(steps, len(text)), maxlen=1)
        if learner.conservative and not all(verdicts := hypothesis.accepts(words)):
            text.append(words[verdicts.index(False)])
            hypothesis = next(steps)
        require_target(name, text, hypothesis, target, length, words)


def parameters():
    for learner in LEARNERS.values():
        for target, options, is_quick in cases(learner):
            name = ",".join([learner.name, target.name, *(f"{k}={v}" for k, v in options.items())])
            marks = () if is_quick else pytest.mark.deep
            yield pytest.param(learner, target, options, id=name, marks=marks)


@pytest.mark.parametrize(("learner", "target", "options"), list(parameters()))
def test_it_finds_the_target(learner, target, options):
    check_contract(learner, target, options)


def require_targets(learner, targets):
    family = learner.language_class
    assert set(family.parameters) <= set(learner.parameters)
    assert any(classes_with(target, family) for target in targets), f"no {family} language"


@pytest.mark.parametrize("learner", LEARNERS.values(), ids=LEARNERS)
def test_the_catalogue_has_a_language_for_it(learner):
    require_targets(learner, TARGETS.values())


def test_a_learner_without_a_language_is_caught():
    with pytest.raises(AssertionError, match="no substitutable"):
        require_targets(LEARNERS["substitutable"], [TARGETS["dyck"]])


SOUND = LEARNERS["substitutable"]
EVERYTHING = [("a",), ("b",), ("c",), ("a", "a")]
FAULTS = {
    "memorises": {"build": lambda sample, settings: WordList(sample).to_grammar()},
    "over-generalises": {"build": lambda sample, s: SOUND.build({*sample, ("a", "b")}, s)},
    "has too small a sample": {"characteristic_sample": lambda grammar, settings: (("c",),)},
    "has a sample outside": {"characteristic_sample": lambda grammar, settings: (("a",),)},
    "is upset by more words": {"build": lambda d, s: SOUND.build(d if len(d) < 3 else [], s)},
    "cannot start from a long word": {
        "build": lambda d, s: SOUND.build(d if ("c",) in d else EVERYTHING, s)
    },
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_learner_is_caught(fault):
    with pytest.raises(BrokenLawError):
        check_contract(replace(SOUND, **FAULTS[fault]), TARGETS["ancbn"], {})


TAUGHT = LEARNERS["congruential"]
FAULTS_WITH_QUERIES = {
    "memorises": {"build": lambda sample, settings: WordList(sample).to_grammar()},
    "tests too little": {"build": lambda d, s: TAUGHT.build([("c",)], replace(s, up_to=1))},
    "hides its queries": {"build": lambda d, s: TAUGHT.build(d, replace(s, report=id))},
    "never converges": {"loop": lambda words, *_: (WordList([w]).to_grammar() for w in words)},
}


@pytest.mark.parametrize("fault", FAULTS_WITH_QUERIES)
def test_a_faulty_learner_with_queries_is_caught(fault):
    with pytest.raises(BrokenLawError):
        check_contract(replace(TAUGHT, **FAULTS_WITH_QUERIES[fault]), TARGETS["ancbn"], {})
