"""The options that give a learner its oracle."""

import hashlib
import os
import shlex
import shutil
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from inspect import getmodule
from typing import Annotated, cast

from typer import Option

from distlearn import AnswerFile, InputError, Kind, Options, Predicate, Word, WordList, Written
from distlearn.files.python_objects import load_function
from distlearn.languages.word_kind import WORDS
from distlearn.teachers.oracle import Oracle, WithTokens
from distlearn.words.tokens import as_word
from distlearn_cli.arguments.digests import digest_of
from distlearn_cli.arguments.languages import Languages, without_commas
from distlearn_cli.output.files import STANDARD
from distlearn_cli.session import Session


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
    oracle_timeout: Annotated[
        float, Option(metavar="SECONDS", help="The time that CMD has for each answer.")
    ] = 10.0
    answers: Annotated[
        str | None,
        Option(metavar="FILE", help="Keep the oracle's answers in FILE, and reuse them."),
    ] = None

    @property
    def names_tokens(self) -> bool:
        """Whether the oracle's alphabet is known without a sample."""
        is_described = self.oracle is not None and not self.oracle.startswith("python:")
        return is_described or bool(self.languages.alphabet)

    def options(self, separator: str, kind: Kind[Hashable]) -> Options:
        """Only what the user gave. A program gets its tokens joined by `separator`."""
        given: Options = {}
        oracles = (self.oracle, self.oracle_command, self.oracle_program)
        if sum(each is not None for each in oracles) > 1:
            raise InputError("give only one of --oracle, --oracle-command and --oracle-program")
        if found := self._language() or self._process(separator, kind):
            given["oracle"], name, files = found
            if self.answers is not None:
                given["answers"] = self._answer_file(self.answers, name, files)
        elif self.answers is not None:
            raise InputError("--answers needs an oracle")
        return given

    def _language(self) -> tuple[object, str, list[str]] | None:
        """The oracle, its name, and the files that it depends on."""
        if self.oracle is None:
            return None
        kind, _, rest = self.oracle.partition(":")
        oracle: object
        if kind == "python" and not self.languages.alphabet:  # the sample gives the alphabet
            oracle = load_function(rest, self.session.protect)
        else:
            oracle = self.languages.read_any(self.oracle)
        described = oracle.to_grammar() if isinstance(oracle, WordList) else oracle
        if self.answers is not None and isinstance(described, Written):
            return (
                oracle,
                f"language {hashlib.sha256(described.to_json().encode()).hexdigest()}",
                [],
            )
        function = oracle.test if isinstance(oracle, Predicate) else oracle
        module = getmodule(function)
        files = [rest.rpartition(":")[0], (module and vars(module).get("__file__")) or ""]
        name = f"{self.oracle} {self.languages.alphabet or ''}".strip()
        return oracle, name, files if kind == "python" else []

    def _process(
        self, separator: str, kind: Kind[Hashable]
    ) -> tuple[object, str, list[str]] | None:
        line = self.oracle_program if self.oracle_command is None else self.oracle_command
        if line is None:
            return None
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
                command, separator=separator, timeout=self.oracle_timeout, kind=kind
            )
        else:
            how = "command"
            block = programs.oracle_command(command, timeout=self.oracle_timeout, kind=kind)
        tokens = as_word(without_commas(self.languages.alphabet or ""))
        program = self.session.enter_context(block)
        oracle = WithTokens(cast(Oracle[Word], program), tokens) if kind == WORDS else program
        return oracle, f"{how}: {shlex.join(command)}", files

    def _answer_file(self, path: str, name: str, files: Iterable[str]) -> AnswerFile:
        """The oracle's name holds digests of its files, so a change to one voids the answers."""
        if path == STANDARD or os.path.realpath(path) == os.path.realpath(self.session.output):
            raise InputError("--answers needs a file of its own", source=path)
        self.session.protect(path)
        digests = [digest_of(each)[:16] for each in files if os.path.isfile(each)]
        return AnswerFile(path, " ".join([name, *digests]))
