"""Each learner declares its options, and its settings hold only those."""

import pickle
from dataclasses import replace

import pytest

from distlearn import LEARNERS, InputError, Option, Settings, learn
from distlearn.options import CLASS_DEFAULTS

WIDTH = Option("width", 2, "How many tokens are compared.", least=1, most=4)


@pytest.mark.parametrize("learner", LEARNERS.values(), ids=LEARNERS)
def test_a_built_in_learner_declares_all_that_it_takes(learner):
    assert all(isinstance(each, Option) and each.help.endswith(".") for each in learner.parameters)
    settings = learner.settings({"literal": True})
    for name in learner.language_class.parameters:
        assert settings.own[name] == CLASS_DEFAULTS[name]
    assert None not in (learner.page, learner.cost)


@pytest.mark.parametrize("value", [0, 5, 1.5, "2", None])
def test_a_value_outside_the_declaration_is_refused(value):
    learner = replace(LEARNERS["substitutable"], parameters=(WIDTH,))
    with pytest.raises(InputError, match="width must be a whole number from 1 to 4"):
        learn(["a"], learner, width=value)


def test_one_name_has_the_range_that_its_learner_gives_it():
    assert "a" in learn(["a"], "reversible", k=0)
    with pytest.raises(InputError, match="1 or more"):
        learn(["a"], "locally-testable", k=0)
    with pytest.raises(InputError, match="does not take max_paths"):
        learn(["a"], "local", max_paths=5)


def test_a_parameter_of_a_class_needs_only_its_name():
    learner = replace(
        LEARNERS["substitutable"],
        parameters=("k", "literal"),
        build=lambda sample, settings: learn(["a" * settings.k]),
    )
    assert list(learn([], learner).words()) == [("a",)]
    assert list(learn([], learner, k=2).words()) == [("a", "a")]


def test_settings_keep_their_options_when_copied():
    settings = Settings(width=3, max_size=7)
    assert replace(settings, max_size=8)[WIDTH] == 3
    assert settings.with_option(WIDTH, 4) == Settings(width=4, max_size=7) != settings
    assert pickle.loads(pickle.dumps(settings)) == settings
    assert pickle.loads(pickle.dumps(WIDTH)).most == 4
