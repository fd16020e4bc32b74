"""`distlearn learn`."""

import json
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from distlearn import (
    Guarantee,
    InputError,
    Kind,
    Needs,
    Options,
    QueryReport,
    Tokens,
    UnfinishedError,
    Word,
    Written,
    hypotheses,
    learn,
)
from distlearn.languages.of_examples import size_of
from distlearn.languages.word_kind import WORDS
from distlearn.options import flag
from distlearn.words.tokens import as_word
from distlearn_cli.arguments.files import Files
from distlearn_cli.arguments.learners import LearnerChoice
from distlearn_cli.arguments.teachers import OracleChoice
from distlearn_cli.output.clashes import Clashes
from distlearn_cli.output.errors import message_of
from distlearn_cli.output.terminal import inert
from distlearn_cli.session import Session

UNFINISHED = 3


def command(
    choice: LearnerChoice,
    oracle_choice: OracleChoice,
    files: Files,
    session: Session,
    sample: Annotated[
        str | None,
        Argument(
            help="A file with one word, tree or graph on each line, or -. "
            "A learner with a teacher can do without."
        ),
    ] = None,
    trace: Annotated[
        bool, Option("--trace", help="Present the words one by one, and show each hypothesis.")
    ] = False,
) -> int:
    """Learn a grammar or an automaton from a sample.

    \b
    Example:
      distlearn learn sample.txt -o grammar.cfg
      distlearn learn sentences.txt --tokens text --trace
      distlearn learn sample.txt --learner congruential --oracle-program "./parser {}"
      distlearn learn --learner lstar --oracle-program "./lexer {}" --alphabet ab
    """
    learner = choice.entry
    kind = learner.kind
    # Without a sample, only the oracle can say which tokens there are.
    may_be_empty = learner.needs is Needs.TEACHER and oracle_choice.names_tokens
    words: Sequence[Hashable] = ()
    negatives: Sequence[Word] = ()
    is_spaced = False
    if sample is None:
        if not may_be_empty:
            others = ", or an oracle that names its tokens" * (learner.needs is Needs.TEACHER)
            raise InputError(f"the {learner.name} learner needs the argument SAMPLE{others}")
    elif kind == WORDS:
        file = files.sample_file(sample, may_be_empty=may_be_empty)
        words, negatives, is_spaced = file.words, file.negatives, file.tokens is not Tokens.CHARS
    else:
        words = files.examples(sample, kind)
    if not words:
        if not may_be_empty:
            positive = "positive " * bool(negatives)
            raise InputError(f"the sample has no {positive}{kind.noun}s", source=sample)
        is_spaced = any(len(token) > 1 for token in as_word(oracle_choice.languages.alphabet or ""))
    reports: list[QueryReport] = []
    guarantees: list[Guarantee] = []
    options: Options = {
        **choice.options(),
        **oracle_choice.options(" " * is_spaced, kind),
        "report": reports.append,
        "guarantee": guarantees.append,
    }
    fault: str | None = None
    more: dict[str, object] = {}
    try:
        if trace and words:
            steps = _steps(words, hypotheses(words, learner, **options))
            if session.as_json:
                result, more = _trace_json(steps, kind)
            else:
                result = _trace_text(steps, kind, session)
            if reports and ((last := reports[-1]).tested.is_wrong or last.limit):
                stop = f"; {flag(last.limit)} stopped the learner" if last.limit else ""
                raise UnfinishedError(f"the last hypothesis {last.tested}{stop}", result)
        else:
            result = learn(words, learner, **options)
    except UnfinishedError as error:
        result = error.hypothesis
        more["unfinished"] = fault = message_of(error)
    clashes: Clashes | None = None
    if negatives:
        clashes = Clashes.of(result, WORDS.all_of(words), negatives, learner, options)
        more["accepted_negatives"] = clashes.to_data()
    if reports:
        more["queries"] = asdict(reports[-1])
    if guarantees:
        more["guarantee"] = guarantees[-1].to_data()
    if session.as_json and more:
        session.print_json({**json.loads(result.to_json()), **more})
    else:
        session.result.write([f"{result.to_json()}\n" if session.as_json else result.to_text()])
    if size := size_of(result):
        session.note(f"learned {size}")
    for line in str(guarantees[-1]).splitlines() if guarantees else ():
        session.note(line)
    if fault is not None:
        session.note(f"unfinished: {fault}")
    elif reports:
        session.note(f"the result {reports[-1].tested}")
    if reports:
        for line in reports[-1].lines():
            session.note(line)
    for line in clashes.lines() if clashes else ():
        session.note(line)
    return 0 if fault is None else UNFINISHED


def _steps(
    words: Sequence[Hashable], guesses: Iterable[Written]
) -> Iterator[tuple[Hashable, Written, bool]]:
    """Each word, the hypothesis after it, and whether that was built anew."""
    previous = None
    for word, guess in zip(words, guesses, strict=True):
        yield word, guess, guess is not previous
        previous = guess


def _trace_text(
    steps: Iterable[tuple[Hashable, Written, bool]], kind: Kind[Hashable], session: Session
) -> Written:
    """Print the steps as comments, so that the output still reads as the last hypothesis."""
    for number, (word, guess, is_new) in enumerate(steps, start=1):
        outcome = "new hypothesis" if is_new else "hypothesis kept"
        session.print_lines([f"# {kind.noun} {number}: {inert(kind.show(word))} ({outcome})"])
        if is_new:
            session.print_lines(f"#   {line}" for line in guess.to_text().splitlines())
    return guess


def _trace_json(
    steps: Iterable[tuple[Hashable, Written, bool]], kind: Kind[Hashable]
) -> tuple[Written, dict[str, object]]:
    """The last hypothesis, with the steps under one more key."""
    trace = []
    for word, guess, is_new in steps:
        trace.append(
            {
                "word": kind.to_data(word),
                "hypothesis": json.loads(guess.to_json()) if is_new else None,
            }
        )
    return guess, {"trace": trace}
