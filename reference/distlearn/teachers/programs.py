"""Other programs as oracles. None goes through a shell, or outlives its block."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import cast

from distlearn.errors import InputError
from distlearn.languages.kind import Example, Kind
from distlearn.languages.word_kind import WORDS
from distlearn.teachers.oracle import OneByOne, TeacherError, UnreliableError, shown
from distlearn.teachers.refusals import RefusalTally
from distlearn.teachers.report import Refusal
from distlearn.text.json_data import Json
from distlearn.text.processes.faults import ProcessError
from distlearn.text.processes.json_lines import TIMEOUT, JsonLines, json_lines
from distlearn.text.processes.runs import Runner, runner

MAX_JOBS = 512

# The first queries of a batch are sent one at a time, which exposes a program that prints extra
# lines. The rest are sent together.
_IN_TURN = 2
_LAUNCHER_FAULTS = {126, 127, *range(129, 160)}  # how a shell reports "cannot run" and a signal
_SURPLUS = "a line that nothing asked for"


@contextmanager
def oracle_command(
    command: Sequence[str], *, timeout: float = TIMEOUT, kind: Kind[Example] | None = None
) -> Iterator[OneByOne[Example]]:
    """One long-lived process, which gets {"word": [...]} on a line and answers true or false."""
    with json_lines(command, timeout=timeout) as program:
        yield _Conversation(program, kind or cast(Kind[Example], WORDS))


@contextmanager
def oracle_program(
    command: Sequence[str],
    *,
    separator: str = "",
    timeout: float = TIMEOUT,
    jobs: int = 1,
    kind: Kind[Example] | None = None,
) -> Iterator[OneByOne[Example]]:
    """A program that is run once for each word, and accepts it by exiting with status 0.

    It gets the tokens, joined by `separator`, on standard input or in a file whose name replaces
    `{}`. It gets an example of another `kind` as that kind shows it.
    Up to `jobs` words of a batch run at once.

    >>> with oracle_program(["grep", "-qx", "ab*"]) as oracle:
    ...     oracle.accepts([("a", "b"), ("b", "a")])
    [True, False]
    """
    if not timeout > 0:
        raise InputError(f"the time for an answer must be more than 0 seconds, not {timeout!r}")
    if type(jobs) is not int or not 1 <= jobs <= MAX_JOBS:
        raise InputError(f"the number of jobs is from 1 to {MAX_JOBS}, not {jobs!r:.60}")
    joined = cast(Callable[[Example], str], separator.join)
    with runner(command, timeout, jobs) as runs:
        yield _Runs(runs, joined if kind is None or kind == WORDS else kind.show, timeout)


@dataclass
class _Conversation(OneByOne[Example]):
    cost = 4

    program: JsonLines
    kind: Kind[Example]
    is_in_step: bool = True

    def answers(self, examples: Sequence[Example]) -> Iterator[bool]:
        if not self.is_in_step:
            raise TeacherError("the oracle was cut short in an earlier batch; start it again")
        self.is_in_step = False
        for index, word in enumerate(examples):
            try:
                if index == _IN_TURN:
                    for later in examples[index:]:
                        self.program.send(self._query(later))
                is_sent = index >= _IN_TURN
                answer = self.program.receive() if is_sent else self.program.ask(self._query(word))
                if not isinstance(answer, bool):
                    raise self.program.rubbish(f"{answer!r:.80}, not true or false")
            except ProcessError as error:
                raise _failure(word, error.cause, error.standard_error) from error
            yield answer
        self.is_in_step = True

    def _query(self, example: Example) -> Json:
        return {"word": self.kind.to_data(example)}


@dataclass(frozen=True)
class _Runs(OneByOne[Example]):
    cost = 200

    runner: Runner
    spell: Callable[[Example], str]
    timeout: float
    tally: RefusalTally = field(default_factory=RefusalTally)

    def refusals(self) -> tuple[Refusal, ...]:
        return self.tally.refusals()

    def answers(self, examples: Sequence[Example]) -> Iterator[bool]:
        # Outcomes are judged in the batch's order, so nothing depends on which run ends first.
        inputs = (self.spell(each).encode(errors="surrogatepass") for each in examples)
        with closing(self.runner.outcomes(inputs)) as outcomes:
            for (status, said), word in zip(outcomes, examples, strict=True):
                if status is None:
                    raise _failure(word, f"the program did not end in {self.timeout:g} s", said)
                if cause := _fault(status):
                    raise _failure(word, cause, said)
                if status != 0:
                    self.tally.add(status, said, shown(word))
                yield status == 0


def _fault(status: int) -> str | None:
    if status < 0:
        return f"the program was killed by signal {-status}"
    if status in _LAUNCHER_FAULTS:
        return f"the program exited with status {status}, which means a crash or a missing command"
    return None


def _failure(word: Hashable, cause: str, standard_error: str) -> TeacherError:
    last = "".join(
        f"; it last said {line!r:.200}" for line in standard_error.strip().splitlines()[-1:]
    )
    # An extra line is noticed late, when answers may already have been matched to the wrong words.
    kind = UnreliableError if _SURPLUS in cause else TeacherError
    return kind(f"the oracle failed on {shown(word)}: {cause}{last}")
