"""`distlearn classify`."""

from contextlib import suppress
from math import inf
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from distlearn import InputError, Language
from distlearn.interrupting import within
from distlearn.languages.of_examples import AnyLanguage
from distlearn.work import OutOfTimeError, TimeLimit, started
from distlearn_cli.arguments.flags import number, seconds
from distlearn_cli.arguments.languages import Languages
from distlearn_cli.arguments.limits import TIMEOUT, MemoryLimit
from distlearn_cli.session import Session

if TYPE_CHECKING:
    from distlearn_proofs.classification.report import Classification


def command(
    languages: Languages,
    session: Session,
    memory: MemoryLimit,
    grammar: Annotated[
        str | None, Argument(help="Any language of words, trees or graphs, named as for a check.")
    ] = None,
    up_to: Annotated[
        int | None, number("The greater bound.  [default: 15, or less if dense]")
    ] = None,
    widest: Annotated[int | None, number("The greatest k and l tried.  [default: 3]")] = None,
    timeout: Annotated[
        float | None, seconds("For the reading and all the checks.  [default: 10 for the checks]")
    ] = None,
    everything: Annotated[
        bool, Option("--all", help="Print every class, property of the grammar and learner.")
    ] = False,
    markdown: Annotated[
        bool, Option("--markdown", help="Write the manual's page on inclusions between classes.")
    ] = False,
) -> None:
    """Name the smallest classes proved, and the learner to use.

    --all and --json give every verdict. What is refuted of the grammar itself, such as NTS, is
    listed apart, and never excludes the language. The exit code is 0 whatever the verdicts.

    \b
    Example:
      distlearn classify grammar.cfg
      distlearn classify catalogue:dyck --all --up-to 18 --timeout 60
    """
    # These import every check, which `distlearn --help` has no need of.
    from distlearn_proofs.classification import candidates, classify

    if markdown:
        if session.as_json or everything or (grammar, up_to, widest, timeout) != (None,) * 4:
            raise InputError(
                "--markdown writes the whole page; give it no language, bounds or --all"
            )
        from distlearn_proofs.classification.page import classes_page

        session.write(classes_page(session.progress))
        return
    if grammar is None:
        raise InputError("name a language, such as a grammar file")
    limit = started(TIMEOUT if timeout is None else timeout)

    def read_and_classify() -> "Classification":
        language, left = _read(languages, grammar, limit)
        return classify.classify(
            language,
            up_to,
            widest=candidates.WIDEST if widest is None else widest,
            timeout=classify.TIMEOUT if timeout is None else left,
            progress=session.progress,
        )

    found = memory.run(read_and_classify)
    session.report(found.to_data(), [str(found) if everything else found.summary()])
    if not (everything or session.as_json):
        session.note("--all gives every class and learner")


def _read(
    languages: Languages, name: str, limit: TimeLimit | None
) -> tuple[Language | AnyLanguage, float]:
    """The language, and the seconds that are left for the checks."""
    if limit is None:
        return languages.read_any(name), inf
    languages.files.session.waiting = limit.paused
    with suppress(OutOfTimeError):
        language = within(limit, lambda: languages.read_any(name))
        if (left := limit.left) > 0:
            return language, left
    raise InputError(f"reading it takes over {limit:g} s; raise that with --timeout", source=name)
