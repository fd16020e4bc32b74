"""The options that give a learner its oracle."""

import hashlib
import os
import shlex
import shutil
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from inspect import getmodule
from typing import Annotated, NamedTuple, cast

from typer import Option

from distlearn import (
    AnswerFile,
    AnyLearner,
    InputError,
    Kind,
    Needs,
    Options,
    Predicate,
    Word,
    WordList,
    Written,
)
from distlearn.files.python_objects import load_function
from distlearn.languages.word_kind import WORDS
from distlearn.teachers.oracle import Oracle, WithTokens
from distlearn.words.tokens import as_word
from distlearn_cli.arguments.digests import digest_of
from distlearn_cli.arguments.flags import filename, seconds
from distlearn_cli.arguments.languages import Languages, without_commas
from distlearn_cli.output.files import STANDARD
from distlearn_cli.session import Session


class _Source(NamedTuple):
    """An oracle, the name under which its answers are kept, and the files that it depends on."""

    oracle: object
    name: str
    files: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class OracleChoice:
    """At most one oracle, which lives as long as the session."""

    session: Session
    languages: Languages
    oracle: Annotated[
        str | None,
        Option(metavar="LANGUAGE", help="Put queries to a grammar, or to any other language."),
    ] = None
    oracle_command: Annotated[
        str | None,
        Option(metavar="CMD", help="Put queries to one process, in JSON Lines."),
    ] = None
    oracle_program: Annotated[
        str | None,
        Option(
            metavar="CMD",
            help="Run CMD for each word, given on standard input or in the file {}. "
            "Exit status 0 means yes.",
        ),
    ] = None
    jobs: Annotated[
        int, Option(min=1, metavar="N", help="Let up to N runs of --oracle-program go at once.")
    ] = 1
    oracle_timeout: Annotated[float, seconds("The time that CMD has for each answer.")] = 10.0
    answers: Annotated[
        str | None, filename("Keep the oracle's answers in FILE, and reuse them.")
    ] = None

    @property
    def named(self) -> list[str]:
        """The oracles that the user named."""
        oracles = (self.oracle, self.oracle_command, self.oracle_program)
        return [each for each in oracles if each is not None]

    def needs_no_sample(self, learner: AnyLearner) -> bool:
        """Whether the learner has a teacher, and the oracle can say which tokens there are."""
        is_described = self.oracle is not None and not self.oracle.startswith("python:")
        return learner.needs is Needs.TEACHER and (is_described or bool(self.languages.alphabet))

    def options(self, kind: Kind[Hashable], is_spaced: bool | None) -> Options:
        """Only what the user gave. A program gets its tokens spaced as the sample has them.

        With no sample, `is_spaced` is None, and the tokens of --alphabet decide.
        """
        if len(self.named) > 1:
            raise InputError("give only one of --oracle, --oracle-command and --oracle-program")
        if self.jobs != 1 and self.oracle_program is None:
            raise InputError("--jobs needs --oracle-program")
        if not self.named:
            if self.answers is not None:
                raise InputError("--answers needs an oracle")
            return {}
        if is_spaced is None:
            is_spaced = any(len(token) > 1 for token in as_word(self.languages.alphabet or ""))
        if self.oracle is not None:
            source = self._language(self.oracle)
        else:
            source = self._process(self.named[0], " " * is_spaced, kind)
        if self.answers is None:
            return {"oracle": source.oracle}
        return {"oracle": source.oracle, "answers": self._answer_file(self.answers, source)}

    def _language(self, name: str) -> _Source:
        kind, _, rest = name.partition(":")
        oracle: object
        if kind == "python" and not self.languages.alphabet:  # the sample gives the alphabet
            oracle = load_function(rest, self.session.protect)
        else:
            oracle = self.languages.read_any(name)
        described = oracle.to_grammar() if isinstance(oracle, WordList) else oracle
        if self.answers is not None and isinstance(described, Written):
            digest = hashlib.sha256(described.to_json().encode()).hexdigest()
            return _Source(oracle, f"language {digest}")
        function = oracle.test if isinstance(oracle, Predicate) else oracle
        module = getmodule(function)
        files = [rest.rpartition(":")[0], (module and vars(module).get("__file__")) or ""]
        name = f"{name} {self.languages.alphabet or ''}".strip()
        return _Source(oracle, name, files if kind == "python" else ())

    def _process(self, line: str, separator: str, kind: Kind[Hashable]) -> _Source:
        from distlearn.teachers import programs  # few runs need it

        try:
            command = shlex.split(line)
        except ValueError as error:
            raise InputError(f"cannot split the oracle's command: {error}".lower()) from None
        if not command:
            raise InputError("the oracle's command is empty")
        files = [shutil.which(command[0]) or "", *(each.rpartition("=")[2] for each in command[1:])]
        for path in filter(os.path.isfile, files):
            self.session.protect(os.path.abspath(path))
        if self.oracle_command is None:
            how = f"program, with tokens joined by {separator!r}"
            block = programs.oracle_program(
                command, separator=separator, timeout=self.oracle_timeout, jobs=self.jobs, kind=kind
            )
        else:
            how = "command"
            block = programs.oracle_command(command, timeout=self.oracle_timeout, kind=kind)
        tokens = as_word(without_commas(self.languages.alphabet or ""))
        program = self.session.enter_context(block)
        oracle = WithTokens(cast(Oracle[Word], program), tokens) if kind == WORDS else program
        return _Source(oracle, f"{how}: {shlex.join(command)}", files)

    def _answer_file(self, path: str, source: _Source) -> AnswerFile:
        """The oracle's name holds digests of its files, so a change to one voids the answers."""
        if path == STANDARD or os.path.realpath(path) == os.path.realpath(self.session.output):
            raise InputError("--answers needs a file of its own", source=path)
        self.session.refuse_among_examples(path)
        self.session.protect(path)
        digests = [digest_of(each)[:16] for each in source.files if os.path.isfile(each)]
        return AnswerFile(path, " ".join([source.name, *digests]))
