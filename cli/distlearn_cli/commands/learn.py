"""`distlearn learn`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from distlearn import (
    ConjunctiveGrammar,
    ContextualFeatureGrammar,
    Grammar,
    Hypothesis,
    InputError,
    Options,
    QueryReport,
    RewritingSystem,
    Word,
    hypotheses,
    learn,
    show,
)
from distlearn_cli.arguments.files import Files
from distlearn_cli.arguments.learners import Learning
from distlearn_cli.arguments.teachers import Teaching
from distlearn_cli.output.terminal import inert, plural
from distlearn_cli.session import Session


def command(
    sample: Annotated[str, Argument(help="A file with one word on each line, or -.")],
    learning: Learning,
    teaching: Teaching,
    files: Files,
    session: Session,
    trace: Annotated[
        bool, Option("--trace", help="Present the words one by one, and show each hypothesis.")
    ] = False,
) -> None:
    """Learn a grammar from a sample of words.

    \b
    Example:
      distlearn learn sample.txt -o grammar.cfg
      distlearn learn sentences.txt --tokens text --trace
      distlearn learn sample.txt --learner congruential --oracle-program "./parser {}"
    """
    words, separator = files.joinable_sample(sample)
    if not words:
        raise InputError("the sample has no words", source=sample)
    reports: list[QueryReport] = []
    options: Options = {
        **learning.options(),
        **teaching.options(separator),
        "report": reports.append,
    }
    if trace:
        steps = _steps(words, hypotheses(words, learning.learner, **options))
        result, more = _trace_json(steps) if session.as_json else (_trace_text(steps, session), {})
    else:
        result, more = learn(words, learning.learner, **options), {}
    if reports:
        more["queries"] = asdict(reports[-1])
    if session.as_json and more:
        session.print_json({**json.loads(result.to_json()), **more})
    else:
        session.result.write([f"{result.to_json()}\n" if session.as_json else result.to_text()])
    if isinstance(result, Grammar | ConjunctiveGrammar):
        rules, heads = len(result.rules), len(result.nonterminals)
        session.note(f"learned {plural(rules, 'rule')} over {plural(heads, 'nonterminal')}")
    elif isinstance(result, ContextualFeatureGrammar):
        rules = len(result.binary_rules) + len(result.lexical_rules)
        session.note(
            f"learned {plural(rules, 'rule')} over {plural(len(result.features), 'feature')}"
        )
    elif isinstance(result, RewritingSystem):
        session.note(f"learned {plural(len(result.rules), 'rewriting rule')}")
    if reports:
        session.note(f"the result {reports[-1].tested}")
        session.note(str(reports[-1]))


def _steps(
    words: Sequence[Word], guesses: Iterable[Hypothesis]
) -> Iterator[tuple[Word, Hypothesis, bool]]:
    """Each word, the hypothesis after it, and whether that was built anew."""
    previous = None
    for word, guess in zip(words, guesses, strict=True):
        yield word, guess, guess is not previous
        previous = guess


def _trace_text(steps: Iterable[tuple[Word, Hypothesis, bool]], session: Session) -> Hypothesis:
    """The steps are comments, so that the whole reads back as the last hypothesis."""
    for number, (word, guess, is_new) in enumerate(steps, start=1):
        outcome = "new hypothesis" if is_new else "hypothesis kept"
        session.print_lines([f"# word {number}: {inert(show(word))} ({outcome})"])
        if is_new:
            session.print_lines(f"#   {line}" for line in guess.to_text().splitlines())
    return guess


def _trace_json(
    steps: Iterable[tuple[Word, Hypothesis, bool]],
) -> tuple[Hypothesis, dict[str, object]]:
    """The last hypothesis, with the steps under one more key."""
    trace = []
    for word, guess, is_new in steps:
        trace.append({"word": word, "hypothesis": json.loads(guess.to_json()) if is_new else None})
    return guess, {"trace": trace}
