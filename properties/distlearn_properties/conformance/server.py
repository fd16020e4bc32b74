"""The reference's side of the protocol."""

import json
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import cast

from distlearn import DistlearnError, Hypothesis, InputError, Options, Word, hypotheses, learn
from distlearn.files.json_data import Json, load
from distlearn_properties.conformance.plan import Mode, Plan
from distlearn_properties.conformance.protocol import read_sample


def reference_answer(plan: Plan, sample: Sequence[Word]) -> Hypothesis:
    """What the registered learner makes of the sample, in the plan's mode."""
    if plan.mode is Mode.BATCH or not (sample and plan.entry.conservative):
        return learn(sample, plan.entry, **plan.options)
    return deque(hypotheses(sample, plan.entry, **plan.options), maxlen=1)[0]


def serve(plan: Plan, lines: Iterable[bytes]) -> Iterator[str]:
    """An answer for each line that is not blank. A bad line gets an error object.

    >>> next(serve(Plan(), [b'{"sample": [["a"]]}']))
    '{"version": 1, "starts": ["S"], "rules": [{"head": "S", "body": [{"t": "a"}]}]}'
    """
    for line in filter(bytes.strip, lines):
        try:
            message = load(line.decode())
            sample = read_sample(message)
            yield reference_answer(_as_asked(plan, message), sample).to_json()
        except UnicodeDecodeError:
            yield json.dumps({"error": "the line is not UTF-8"})
        except DistlearnError as error:
            yield json.dumps({"error": str(error)})


def _as_asked(plan: Plan, message: Json) -> Plan:
    """A request may set the mode and the learner's parameters, but may not lift a limit."""
    assert isinstance(message, dict)
    if message.get("formalism", "strings") != "strings":
        raise InputError(f'the {plan.entry.name} learner takes the formalism "strings"')
    if not isinstance(parameters := message.get("parameters", {}), dict):
        raise InputError('"parameters" is an object, such as {"k": 1}')
    for name, value in parameters.items():
        if name not in plan.entry.parameters:
            raise InputError(f"the {plan.entry.name} learner has no parameter {name!r:.40}")
        if type(value) is not type(default := getattr(plan.settings, name)):
            raise InputError(f"{name} takes a value like {json.dumps(default)}")
    options = cast(Options, {**plan.options, **parameters})
    return replace(plan, options=options, mode=message.get("mode", plan.mode))
