"""The reference's side of the protocol."""

import json
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from distlearn import DistlearnError, InputError, UnfinishedError, hypotheses, learn
from distlearn.languages.kind import Kind
from distlearn.languages.of_examples import Written, any_language
from distlearn.learners.learner import Needs
from distlearn.text.json_data import Json, load
from distlearn_properties.conformance.plan import Mode, Plan
from distlearn_properties.conformance.protocol import read_sample
from distlearn_properties.presentations import kind_name


def reference_answer(plan: Plan, sample: Sequence[Hashable]) -> Written:
    """What the registered learner makes of the sample, in the plan's mode."""
    entry = plan.entry
    has_loop = entry.loop is not None if plan.asks_queries else entry.conservative
    try:
        if plan.mode is Mode.INCREMENTAL and sample and has_loop:
            return deque(hypotheses(sample, entry, **plan.options), maxlen=1)[0]
        return learn(sample, entry, **plan.options)
    except UnfinishedError as error:  # the other side judges the answer, or gives more examples
        return error.hypothesis


@dataclass(frozen=True)
class _Client:
    """The other side, which is also the teacher of a query learner."""

    lines: Iterator[bytes]
    write: Callable[[str], None]
    kind: Kind[Hashable]

    def ask(self, query: Json) -> Json:
        self.write(json.dumps(query))
        if (line := next(self.lines, None)) is None:
            raise InputError("the input ended before a query was answered")
        return _decoded(line)

    def accepts(self, words: Sequence[Hashable], /) -> list[bool]:
        reply = self.ask({"words": list(map(self.kind.to_data, words))})
        if not (isinstance(reply, list) and all(isinstance(each, bool) for each in reply)):
            raise InputError('the reply to "words" is a list of true and false')
        return list(map(bool, reply))

    def counterexample(self, hypothesis: Written) -> Hashable | None:
        reply = self.ask({"hypothesis": load(hypothesis.to_json())})
        if not (isinstance(reply, dict) and "counterexample" in reply):
            cause = f'the reply to "hypothesis" has "counterexample", a {self.kind.noun} or null'
            raise InputError(cause)
        found = reply["counterexample"]
        return None if found is None else self.kind.from_data(found)


def serve(plan: Plan, lines: Iterable[bytes], write: Callable[[str], None]) -> None:
    """Answer each line that is not blank. A bad line gets an error object.

    >>> serve(Plan(), [b'{"sample": [["a"]]}'], print)
    {"version": 1, "starts": ["S"], "rules": [{"head": "S", "body": [{"t": "a"}]}]}
    """
    client = _Client(filter(bytes.strip, lines), write, plan.kind.language_kind)
    for line in client.lines:
        try:
            message = _decoded(line)
            asked = _as_asked(plan, message)
            answer = _answer(asked, read_sample(plan.kind, message), client).to_json()
        except DistlearnError as error:
            answer = json.dumps({"error": str(error)})
        write(answer)


def _answer(plan: Plan, sample: Sequence[Hashable], client: _Client) -> Written:
    if plan.asks_queries:
        plan = replace(plan, options={**plan.options, "oracle": client})
    hypothesis = reference_answer(plan, sample)
    # The reference tests its own hypotheses. A counterexample sets the size that it tests up to.
    seen: set[Hashable] = set()
    while plan.entry.needs is Needs.TEACHER:
        if (word := client.counterexample(hypothesis)) is None or word in seen:
            break
        seen.add(word)
        sample = sample if any_language(hypothesis).accepts([word])[0] else [*sample, word]
        if "up_to" in plan.entry.parameters:
            up_to = max(map(client.kind.size, seen))
            plan = replace(plan, options={**plan.options, "up_to": up_to})
        hypothesis = reference_answer(plan, sample)
    return hypothesis


def _decoded(line: bytes) -> Json:
    try:
        return load(line.decode())
    except UnicodeDecodeError:
        raise InputError("the line is not UTF-8") from None


def _as_asked(plan: Plan, message: Json) -> Plan:
    """A request may set the mode and the learner's parameters, but may not lift a limit."""
    if not isinstance(message, dict):
        return plan
    if message.get("formalism", own := kind_name(plan.kind)) != own:
        raise InputError(f'the {plan.entry.name} learner takes the formalism "{own}"')
    if not isinstance(parameters := message.get("parameters", {}), dict):
        raise InputError('"parameters" is an object, such as {"k": 1}')
    for name, value in parameters.items():
        if name not in plan.shared:
            raise InputError(f"the {plan.entry.name} learner has no parameter {name!r:.40}")
        # Python would take true for 1, and 1 for true.
        if isinstance(value, bool) != (plan.shared[name].flag_type is bool):
            raise InputError(f"{name} takes a value like {json.dumps(plan.shared[name].default)}")
    options = {**plan.options, **parameters}
    return replace(plan, options=options, mode=message.get("mode", plan.mode))
