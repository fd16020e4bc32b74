"""The messages between the kit and a learner, as JSON values."""

from collections.abc import Hashable, Sequence

from distlearn import InputError
from distlearn.languages.kind import Example, Kind
from distlearn.languages.word_kind import WORDS
from distlearn.text.json_data import Json, load
from distlearn_properties.conformance.plan import AnyCase, Case, Mode, Plan
from distlearn_properties.conformance.results import Answer, as_language_of
from distlearn_properties.conformance.teacher import Teacher
from distlearn_properties.presentations import kind_name, read_language


def request(
    plan: Plan, sample: Sequence[Hashable], teacher: Teacher[Hashable] | None
) -> dict[str, Json]:
    """The sample, and only those other keys that differ from their defaults."""
    message: dict[str, Json] = {"sample": list(map(plan.kind.to_data, sample))}
    if plan.mode is not Mode.BATCH:
        message["mode"] = plan.mode.value
    if any(value != plan.shared[name].default for name, value in plan.parameters.items()):
        message["parameters"] = plan.parameters
    if plan.kind != WORDS:
        message["formalism"] = kind_name(plan.kind)
    elif teacher is not None:
        message["alphabet"] = teacher.alphabet
    return message


def read_hypothesis(plan: Plan, data: Json) -> Answer:
    """A grammar or another description, of the kind of language that the learner finds."""
    return as_language_of(plan.kind.language_kind, read_language(data))


def read_sample(kind: Kind[Example], data: Json, key: str = "sample") -> tuple[Example, ...]:
    """The examples under the key, in their order."""
    if not (isinstance(data, dict) and isinstance(examples := data.get(key), list)):
        raise InputError(f'expected an object with "{key}", a list of {kind.noun}s')
    return tuple(map(kind.from_data, examples))


def reply_to_query(plan: Plan, message: Json, teacher: Teacher[Hashable] | None) -> Json:
    """The teacher's reply, or None if the message is not a query."""
    if not (isinstance(message, dict) and message.keys() & {"word", "words", "hypothesis"}):
        return None
    if teacher is None:
        raise InputError(f"this learner has {plan.entry.needs} only, and may ask no query")
    kind = plan.kind.language_kind
    if "word" in message:
        return teacher.member(kind.from_data(message["word"]))
    if "words" in message:
        return teacher.accepts(read_sample(kind, message, "words"))
    found = teacher.counterexample(read_hypothesis(plan, message["hypothesis"]))
    return {"counterexample": None if found is None else kind.to_data(found)}


def write_case(kind: Kind[Example], case: Case[Example]) -> dict[str, Json]:
    """All that replaying a case needs."""
    data: dict[str, Json] = {"sample": tuple(map(kind.to_data, case.sample))}
    return data if case.target is None else {**data, "target": load(case.target.to_json())}


def read_case(plan: Plan, data: Json) -> AnyCase:
    """The inverse of `write_case`."""
    sample = read_sample(plan.kind, data)
    assert isinstance(data, dict)
    return Case(sample, None if data.get("target") is None else read_language(data["target"]))
