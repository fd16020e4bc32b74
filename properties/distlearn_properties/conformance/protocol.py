"""The messages between the kit and a learner, as JSON values."""

import json
from collections.abc import Callable, Mapping, Sequence

from distlearn import Grammar, Hypothesis, InputError, RewritingSystem, Settings, Word
from distlearn.cbfg.grammar import ContextualFeatureGrammar
from distlearn.conjunctive.grammar import ConjunctiveGrammar
from distlearn.files import grammar_json
from distlearn.files.json_data import Json
from distlearn.files.json_fields import is_name
from distlearn_properties.conformance.plan import Case, Mode, Plan
from distlearn_properties.conformance.teacher import Teacher

READERS: Mapping[str, Callable[[Json], Hypothesis]] = {
    "axiom": lambda data: RewritingSystem.from_json(json.dumps(data)),
    "conjuncts": lambda data: ConjunctiveGrammar.from_json(json.dumps(data)),
    "starts": lambda data: Grammar(*grammar_json.from_data(data)),
    "features": lambda data: ContextualFeatureGrammar.from_json(json.dumps(data)),
}
"""Each kind of hypothesis, by a key of it or of a rule. The first that is present decides."""


def request(plan: Plan, sample: Sequence[Word], teacher: Teacher | None) -> dict[str, Json]:
    """The sample, and only those other keys that differ from their defaults."""
    message: dict[str, Json] = {"sample": sample}
    if plan.mode is not Mode.BATCH:
        message["mode"] = plan.mode.value
    if any(value != getattr(Settings, name) for name, value in plan.parameters.items()):
        message["parameters"] = plan.parameters
    if teacher is not None:
        message["alphabet"] = teacher.alphabet
    return message


def read_hypothesis(data: Json) -> Hypothesis:
    """A grammar, or a hypothesis of another kind."""
    keys = set(data) if isinstance(data, dict) else set()
    if isinstance(data, dict) and isinstance(rules := data.get("rules"), list):
        keys.update(*(rule for rule in rules if isinstance(rule, dict)))
    return READERS[next((key for key in READERS if key in keys), "starts")](data)


def read_word(data: Json) -> Word:
    """Tokens exactly as they are written."""
    if not (isinstance(data, list) and all(map(is_name, data))):
        raise InputError('a word is a list of non-empty strings, such as ["a", "b"]')
    return tuple(data)


def read_sample(data: Json, key: str = "sample") -> tuple[Word, ...]:
    """The words under the key, in their order."""
    if not (isinstance(data, dict) and isinstance(words := data.get(key), list)):
        raise InputError(f'expected an object with "{key}", a list of words')
    return tuple(map(read_word, words))


def reply_to_query(message: Json, teacher: Teacher | None) -> Json:
    """The teacher's reply, or None if the message is not a query."""
    if not (isinstance(message, dict) and message.keys() & {"word", "words", "hypothesis"}):
        return None
    if teacher is None:
        raise InputError("this learner has positive examples only, and may ask no query")
    if "word" in message:
        return teacher.member(read_word(message["word"]))
    if "words" in message:
        return teacher.accepts(read_sample(message, "words"))
    return {"counterexample": teacher.counterexample(read_hypothesis(message["hypothesis"]))}


def write_case(case: Case) -> dict[str, Json]:
    """All that replaying a case needs."""
    if case.target is None:
        return {"sample": case.sample}
    target = grammar_json.to_data(case.target.starts, case.target.rules)
    return {"sample": case.sample, "target": target}


def read_case(data: Json) -> Case:
    """The inverse of `write_case`."""
    sample = read_sample(data)
    assert isinstance(data, dict)
    if data.get("target") is None:
        return Case(sample)
    return Case(sample, Grammar(*grammar_json.from_data(data["target"])))
