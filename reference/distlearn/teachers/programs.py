"""Other programs as oracles. None goes through a shell, or outlives its block."""

import os
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from subprocess import DEVNULL, TimeoutExpired
from tempfile import TemporaryDirectory, TemporaryFile
from typing import cast

from distlearn.errors import InputError
from distlearn.languages.kind import Example, Kind
from distlearn.languages.word_kind import WORDS
from distlearn.teachers.oracle import OneByOne, TeacherError, UnreliableError, shown
from distlearn.teachers.refusals import RefusalTally
from distlearn.teachers.report import Refusal
from distlearn.text.json_data import Json
from distlearn.text.processes.faults import ProcessError
from distlearn.text.processes.group import guarded_group, started
from distlearn.text.processes.json_lines import TIMEOUT, JsonLines, json_lines

FILE = "{}"
"""In an argument of `oracle_program`, the name of a file that holds the word."""

# The first queries of a batch are sent one at a time, which exposes a program that prints extra
# lines. The rest are sent together.
_IN_TURN = 2
_LAUNCHER_FAULTS = {126, 127, *range(129, 160)}  # how a shell reports "cannot run" and a signal
_ERROR_BYTES = 2000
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
    kind: Kind[Example] | None = None,
) -> Iterator[OneByOne[Example]]:
    """A program that is run once for each word, and accepts it by exiting with status 0.

    It gets the tokens, joined by `separator`, on standard input or in a `FILE`. It gets an
    example of another `kind` as that kind shows it.

    >>> with oracle_program(["grep", "-qx", "ab*"]) as oracle:
    ...     oracle.accepts([("a", "b"), ("b", "a")])
    [True, False]
    """
    if not timeout > 0:
        raise InputError(f"the time for an answer must be more than 0 seconds, not {timeout!r}")
    with TemporaryDirectory(prefix="distlearn-") as folder, guarded_group(command) as group:
        joined = cast(Callable[[Example], str], separator.join)
        spell = joined if kind is None or kind == WORDS else kind.show
        yield _Runs(command, os.path.join(folder, "word"), spell, timeout, group)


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

    command: Sequence[str]
    path: str
    spell: Callable[[Example], str]
    timeout: float
    group: int
    tally: RefusalTally = field(default_factory=RefusalTally)

    def refusals(self) -> tuple[Refusal, ...]:
        return self.tally.refusals()

    def answers(self, examples: Sequence[Example]) -> Iterator[bool]:
        return map(self._run, examples)

    def _run(self, word: Example) -> bool:
        with open(self.path, "w", encoding="utf-8", errors="surrogatepass", newline="") as file:
            file.write(self.spell(word))
        arguments = [each.replace(FILE, self.path) for each in self.command[1:]]
        takes_file = arguments != list(self.command[1:])
        with (
            open(os.devnull if takes_file else self.path, "rb") as given,
            TemporaryFile() as errors,
        ):
            with started([self.command[0], *arguments], self.group, given, DEVNULL, errors) as run:
                try:
                    cause = _fault(run.wait(self.timeout))
                except TimeoutExpired:
                    cause = f"the program did not end in {self.timeout:g} s"
            if cause is None and run.returncode == 0:
                return True
            errors.seek(max(0, errors.seek(0, os.SEEK_END) - _ERROR_BYTES))
            said = errors.read().decode(errors="replace")
        if cause is not None:
            raise _failure(word, cause, said)
        # The file's name is new in each run, and the report should be the same every time.
        self.tally.add(run.returncode, said.replace(self.path, FILE), shown(word))
        return False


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
