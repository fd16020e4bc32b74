import json
import pickle
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from distlearn import (
    Context,
    InputError,
    SubstitutionChain,
    learn,
    substitution_chain,
    substitution_chains,
)


def ends(word, k, l):
    return (word[:k], word[len(word) - l :]) if len(word) >= k + l else None


def window(context, k, l, padded):
    left, right = (None,) * k * padded + context.left, context.right + (None,) * l * padded
    return (left[len(left) - k :], right[:l]) if len(left) >= k and len(right) >= l else None


def alike(one, other):
    return one is not None and one == other


def is_licensed(step, result, learner, k=1, l=1, padded=True):
    """The learners' definitions, on two occurrences."""
    one, other = step.old_context, step.new_context
    if learner in ("reversible", "locally-testable"):
        width = k - (learner == "locally-testable")
        states = [result.table.run(context.left) for context in (one, other)]
        is_ending = not (one.right or other.right or step.place.right)
        windows = [window(context, width, 0, True) for context in (one, other)]
        return is_ending and alike(*states) and alike(*windows)
    same_ends = alike(ends(step.old, k, l), ends(step.new, k, l))
    return (step.old and step.new) and {
        "substitutable": one == other,
        "kl-substitutable": one == other and same_ends,
        "local": alike(window(one, k, l, padded), window(other, k, l, padded)),
        "local-context": same_ends,
    }[learner]


def replays(chain, sample, word, result=None, learner="substitutable", **options):
    current = chain.start
    for step in chain.steps:
        if not (
            current == step.place.wrap(step.old)
            and set(step.witnesses) <= sample
            and is_licensed(step, result, learner, **options)
        ):
            return False
        current = step.place.wrap(step.new)
    return chain.start in sample and current == word


SETTINGS = [
    ("substitutable", {}),
    *(
        (learner, {"k": k, "l": l})
        for learner in ("kl-substitutable", "local", "local-context")
        for k, l in [(0, 0), (1, 0), (1, 1), (1, 2)]
    ),
    ("local", {"padded": False}),
    *(("reversible", {"k": k}) for k in (0, 1, 2)),
    *(("locally-testable", {"k": k}) for k in (1, 2, 3)),
]


@pytest.mark.parametrize("rounds", [1, pytest.param(40, marks=pytest.mark.deep)])
@pytest.mark.parametrize(("learner", "options"), SETTINGS)
def test_exactly_the_learned_words_have_a_chain_and_it_replays(learner, options, rounds):
    random = Random(f"{learner} {options}")
    for _ in range(rounds):
        letters = random.choice(["ab", "abc"])
        lengths = random.choices(range(6), k=random.randint(1, 6))
        sample = {tuple(random.choices(letters, k=length)) for length in lengths}
        words = [word for n in range(8 - len(letters)) for word in product(letters, repeat=n)]
        result = learn(sample, learner, **options)
        chains = substitution_chains(sample, words, learner, **options)
        assert [chain is not None for chain in chains] == result.accepts(words)
        for word, chain in zip(words, chains, strict=True):
            assert chain is None or replays(chain, sample, word, result, learner, **options)


def test_the_replay_catches_a_false_step():
    sample, word = {("a",), ("a", "a")}, ("a",) * 3
    chain = substitution_chain(sample, word)
    [step] = chain.steps
    assert replays(chain, sample, word)
    for fault in ({"old_context": Context(("a",), ())}, {"place": Context((), ())}):
        assert not replays(SubstitutionChain(chain.start, (replace(step, **fault),)), sample, word)


def test_a_step_names_the_least_that_changes():
    sample = ["the cat sleeps", "the dog sleeps", "a cat purrs loudly"]
    chain = substitution_chain(sample, "a dog purrs loudly")
    assert str(chain) == (
        "a [cat] purrs loudly ⇒ a [dog] purrs loudly, as the sample has "
        "the [cat] sleeps and the [dog] sleeps (shared context: the □ sleeps)"
    )
    assert pickle.loads(pickle.dumps(chain)) == chain
    assert json.loads(json.dumps(chain.to_data()))["steps"][0]["shared"] == [["the"], ["sleeps"]]
    assert substitution_chain(sample, "a mouse sleeps") is None
    assert str(substitution_chain(sample, "the cat sleeps")) == "the sample has the cat sleeps"


def test_a_deep_word():
    chain = substitution_chain(["c", "acb"], "a" * 1100 + "c" + "b" * 1100)
    assert len(chain.steps) == 1099


@pytest.mark.parametrize(
    ("learner", "options"), [("strong", {}), ("locally-testable", {"full": True})]
)
def test_other_learners_are_refused(learner, options):
    with pytest.raises(InputError, match="no chain"):
        substitution_chain(["a"], "a", learner, **options)
