"""`distlearn learn`."""

import json
from collections.abc import Hashable, Iterable, Mapping, Sequence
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
from distlearn_cli.arguments.files import Files
from distlearn_cli.arguments.learners import LearnerChoice
from distlearn_cli.arguments.teachers import OracleChoice
from distlearn_cli.output.terminal import inert
from distlearn_cli.session import FORMAT_VERSION, Session, message_of

UNFINISHED = 3


def command(
    choice: LearnerChoice,
    oracle_choice: OracleChoice,
    files: Files,
    session: Session,
    sample: Annotated[
        str | None,
        Argument(
            help="A file with one word, tree or graph on each line, or -, "
            "or a folder with one word in each file. "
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
      distlearn learn seeds/ --learner black-box --oracle-program "./parser {}"
      distlearn learn --learner lstar --oracle-program "./lexer {}" --alphabet ab
    """
    learner = choice.entry
    kind = learner.kind
    may_be_empty = oracle_choice.needs_no_sample(learner)
    words: Sequence[Hashable] = ()
    negatives: Sequence[Word] = ()
    is_spaced = False
    if sample is None:
        if not may_be_empty:
            others = ", or an oracle that names its tokens" * (learner.needs is Needs.TEACHER)
            raise InputError(f"the {learner.name} learner needs the argument SAMPLE{others}")
    elif kind == WORDS:
        tokens = Tokens.EXACT if learner.reads_characters else None
        file = files.sample_file(sample, may_be_empty=may_be_empty, default_tokens=tokens)
        words, negatives, is_spaced = file.words, file.negatives, file.is_spaced
    else:
        words = files.examples(sample, kind)
    if not (words or may_be_empty):
        positive = "positive " * bool(negatives)
        raise InputError(f"the sample has no {positive}{kind.noun}s", source=sample)
    reports: list[QueryReport] = []
    guarantees: list[Guarantee] = []
    options: Options = {
        **choice.options(),
        **oracle_choice.options(kind, is_spaced if words else None),
        "report": reports.append,
        "guarantee": guarantees.append,
    }
    fault: str | None = None
    more: dict[str, object] = {}
    steps = _Trace(session)
    try:
        if trace and words:
            guesses = hypotheses(words, learner, **options)
            result = steps.follow(words, guesses, kind)
            if reports and ((last := reports[-1]).tested.is_wrong or last.limit):
                stop = f"; {flag(last.limit)} stopped the learner" if last.limit else ""
                raise UnfinishedError(f"the last hypothesis {last.tested}{stop}", result)
        else:
            result = learn(words, learner, **options)
    except UnfinishedError as error:
        result = error.hypothesis
        more["unfinished"] = fault = message_of(error)
    clashes = None
    if negatives:
        from distlearn_cli.report.reasons import Clashes  # slow to load

        clashes = Clashes.of(result, WORDS.all_of(words), negatives, learner, options)
        more["accepted_negatives"] = [each.to_data() for each in clashes.accepted]
    if reports:
        more["queries"] = asdict(reports[-1])
    if size := size_of(result):
        session.note(f"learned {size}")
    if guarantees:
        more["guarantee"] = guarantees[-1].to_data()
        session.note(*str(guarantees[-1]).splitlines())
    if fault is not None:
        session.note(f"unfinished: {fault}")
    elif reports:
        session.note(f"the result {reports[-1].tested}")
    session.note(*(reports[-1].lines() if reports else ()), *(clashes.lines() if clashes else ()))
    if steps.has_opened_json:
        steps.close({**json.loads(result.to_json()), **more})
    elif session.as_json and more:
        session.print_json({**json.loads(result.to_json()), **more})
    else:
        session.write(f"{result.to_json()}\n" if session.as_json else result.to_text())
    return 0 if fault is None else UNFINISHED


class _Trace:
    """Writes each step as it comes, since all the hypotheses together may not fit in memory.

    Without --json a step is a comment, so the output still reads as a grammar.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self.has_opened_json = False

    def follow(
        self, words: Sequence[Hashable], guesses: Iterable[Written], kind: Kind[Hashable]
    ) -> Written:
        """The last hypothesis."""
        session, previous = self._session, None
        for number, (word, guess) in enumerate(zip(words, guesses, strict=True), start=1):
            is_new, previous = guess is not previous, guess
            if session.as_json:
                before = ", " if self.has_opened_json else '{"trace": ['
                shown = json.dumps(kind.to_data(word))
                hypothesis = guess.to_json() if is_new else "null"
                session.write(f'{before}{{"word": {shown}, "hypothesis": {hypothesis}}}')
                self.has_opened_json = True
                continue
            outcome = "new hypothesis" if is_new else "hypothesis kept"
            session.print_lines([f"# {kind.noun} {number}: {inert(kind.show(word))} ({outcome})"])
            if is_new:
                session.print_lines(f"#   {line}" for line in guess.to_text().splitlines())
        return guess

    def close(self, rest: Mapping[str, object]) -> None:
        """End the list of steps, and the JSON object with its other fields."""
        fields = json.dumps({"version": FORMAT_VERSION, **rest}).removeprefix("{")
        self._session.print_lines([f"], {fields}"])
