"""The implementation under test: a Python callable, or a program."""

import traceback
from collections.abc import Callable, Hashable, Sequence
from contextlib import ExitStack
from time import monotonic
from typing import Protocol

from distlearn import InputError, LimitError
from distlearn.text.processes.faults import CrashError, HangError, ProcessError, RubbishError
from distlearn.text.processes.json_lines import JsonLines, json_lines
from distlearn.work import UndecidedError
from distlearn_properties.conformance.plan import Plan
from distlearn_properties.conformance.protocol import read_hypothesis, reply_to_query, request
from distlearn_properties.conformance.results import Answer, as_language_of
from distlearn_properties.conformance.teacher import Teacher


class RefusalError(ProcessError):
    """It answered a valid request with an error object."""

    kind = "refusal"


class Subject(Protocol):
    """Whatever goes wrong on its side is a `ProcessError`."""

    @property
    def standard_error(self) -> str: ...

    def learn(self, sample: Sequence[Hashable], teacher: Teacher[Hashable] | None) -> Answer: ...

    def close(self) -> None:
        """Forget the earlier samples, if that is possible. It may be asked again afterwards."""


class Function:
    """A callable that takes a list of examples and, if it asks queries, a teacher."""

    standard_error = ""

    def __init__(self, function: Callable[..., object], plan: Plan) -> None:
        self._function, self._plan = function, plan

    def learn(self, sample: Sequence[Hashable], teacher: Teacher[Hashable] | None) -> Answer:
        try:
            result = self._function(list(sample), *([] if teacher is None else [teacher]))
        except UndecidedError:
            raise
        except (Exception, SystemExit) as error:
            raise CrashError(
                f"the function raised {error!r:.200}", traceback.format_exc()
            ) from None
        try:
            return as_language_of(self._plan.kind.language_kind, result)
        except InputError as error:
            raise RubbishError(f"the function's result is of no use: {error}") from None

    def close(self) -> None:
        pass


class Program:
    """One long-lived process, which is started again after a fault."""

    def __init__(self, command: Sequence[str], plan: Plan) -> None:
        self._command, self._plan = command, plan
        self._end = monotonic() + plan.timeout
        self._stack = ExitStack()
        self._lines: JsonLines | None = None

    @property
    def standard_error(self) -> str:
        return self._lines.standard_error if self._lines else ""

    def learn(self, sample: Sequence[Hashable], teacher: Teacher[Hashable] | None) -> Answer:
        if self._lines is None:
            self._lines = self._stack.enter_context(json_lines(self._command))
        try:
            return self._converse(self._lines, sample, teacher)
        except (ProcessError, UndecidedError) as error:
            self.close()
            if isinstance(error, HangError) and monotonic() >= self._end:
                reason = f"the time limit of {self._plan.timeout:g} s ran out"
                raise UndecidedError(reason) from None
            raise

    def _converse(
        self, lines: JsonLines, sample: Sequence[Hashable], teacher: Teacher[Hashable] | None
    ) -> Answer:
        lines.timeout = min(self._plan.answer_timeout, self._end - monotonic())
        message = lines.ask(request(self._plan, sample, teacher))
        try:
            while (reply := reply_to_query(self._plan, message, teacher)) is not None:
                lines.timeout = min(self._plan.answer_timeout, self._end - monotonic())
                message = lines.ask(reply)
            if isinstance(message, dict) and message.keys() & {"error", "rules"} == {"error"}:
                cause = f"the program answered with the error {message['error']!r:.200}"
                raise RefusalError(cause, lines.standard_error)
            return read_hypothesis(self._plan, message)
        except (InputError, LimitError) as error:
            raise lines.rubbish(f"a line that breaks the protocol: {error}") from None

    def close(self) -> None:
        self._lines = None
        self._stack.close()
