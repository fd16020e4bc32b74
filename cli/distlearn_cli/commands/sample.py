"""`distlearn sample`."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import product
from typing import Annotated

from typer import BadParameter, Option

import distlearn
from distlearn import (
    Format,
    InputError,
    Kind,
    Language,
    Tokens,
    any_language,
    characteristic_sample,
    draw_by_rules,
)
from distlearn.files.exchange.portable import needs_spaces
from distlearn.files.labelled_kind import LABELLED_WORDS
from distlearn.files.samples import parse_labelled, parse_sample
from distlearn.languages.draws import held_draws
from distlearn.languages.of_examples import DrawsExamples, DrawsWords
from distlearn.languages.word_kind import WORDS
from distlearn.learners.learner import context_free
from distlearn.text.decoding import decode
from distlearn.text.plural import plural
from distlearn_cli.arguments.flags import number
from distlearn_cli.arguments.languages import LanguageName, Languages, with_rules
from distlearn_cli.arguments.learners import LearnerChoice
from distlearn_cli.output.files import STANDARD
from distlearn_cli.output.folders import write_folder
from distlearn_cli.output.word_lines import why_no_words
from distlearn_cli.session import Session

_TOKENS_FOR_A_COPY = 2  # lines are read back, which makes a new string for most tokens
_CHARACTERS_IN_A_TOKEN = 6  # so much text takes as much memory as one more token


def command(
    grammar: LanguageName,
    choice: LearnerChoice,
    languages: Languages,
    session: Session,
    characteristic: Annotated[
        bool,
        Option("--characteristic", help="Words that lead the learner to the language (default)."),
    ] = False,
    random: Annotated[int | None, number("Draw N random words.", least=1)] = None,
    seed: Annotated[
        int | None, Option(min=0, metavar="S", help="The seed for --random.  [default: 0]")
    ] = None,
    up_to: Annotated[int | None, number("The most tokens in a random word.")] = None,
    by_rules: Annotated[
        bool, Option("--by-rules", help="Draw by a uniform choice of rules, as a fuzzer does.")
    ] = False,
    into: Annotated[
        str | None,
        Option(metavar="FOLDER", help="Write each word exactly, to its own file in a new folder."),
    ] = None,
) -> None:
    """Print a sample that `learn` can read.

    With --random, a grammar or an automaton that has probabilities is drawn from by them.

    \b
    Example:
      distlearn sample grammar.cfg | distlearn learn -
      distlearn sample grammar.cfg --random 100 --seed 1 --up-to 15
      distlearn sample grammar.cfg --random 1000 --by-rules --into inputs/
    """
    if random is None and (seed, up_to) != (None, None):
        raise BadParameter("--seed and --up-to need --random.")
    if random is None and by_rules:
        raise BadParameter("--by-rules needs --random.")
    if into is not None and session.output != STANDARD:
        raise BadParameter("--into excludes -o.")
    if random is not None and (characteristic or not choice.is_unused("max_length")):
        raise BadParameter("--random excludes --characteristic and the learner's options.")
    as_lines = into is None and not session.as_json
    target: object
    words: Sequence[Hashable]
    if random is None:
        learner = choice.entry
        needs_grammar = learner.described is context_free
        target = (
            languages.read_grammar(grammar, "sample")
            if needs_grammar
            else languages.read_any(grammar)
        )
        kind, words = learner.kind, characteristic_sample(target, learner, **choice.options())
    elif by_rules:
        if not choice.is_unused():
            raise BadParameter("--by-rules excludes the learner's options.")
        target = languages.read_grammar(grammar, "--by-rules")
        kind = any_language(target).kind
        by_choices = partial(draw_by_rules, target, seed=seed or 0, up_to=up_to)
        words = _held(by_choices, random, kind, as_lines)
    else:
        target = with_rules(languages.read_any(grammar))
        if not isinstance(target, DrawsWords | DrawsExamples):
            raise InputError("sample needs a grammar, an automaton or a word list", source=grammar)
        kind = any_language(target).kind
        draw = partial(_drawn, target, seed or 0, up_to, choice.given().get("max_length"))
        words = _held(draw, random, kind, as_lines)
    if not words:
        session.note(why_no_words(target))
    if into is not None:
        if kind != WORDS or not isinstance(target, Language):
            raise InputError(f"--into writes words, not {kind.noun}s")
        glue = " " * needs_spaces(target.alphabet)
        paths = write_folder(into, [glue.join(WORDS.of(word)) for word in words])
        session.note(f"{into}: wrote {plural(len(paths), 'file')}, {len(set(words)):,} distinct")
        session.report({"files": paths}, ())
    elif session.as_json:
        session.print_json({"sample": list(map(kind.to_data, words))})
    elif kind not in (WORDS, LABELLED_WORDS):
        session.print_lines(map(kind.show, words))
    elif words:
        session.write(_faithful_lines(words, kind, session))


def _held(
    draw: Callable[[int], Sequence[Hashable]], count: int, kind: Kind[Hashable], as_lines: bool
) -> Sequence[Hashable]:
    """The draws, unless they and their text would not fit in memory."""

    def token_size(token: str) -> int:
        is_copied = as_lines and (len(token) > 1 or not token.isascii())
        return 1 + _TOKENS_FOR_A_COPY * is_copied + len(token) // _CHARACTERS_IN_A_TOKEN

    def size(example: Hashable) -> int:
        return sum(map(token_size, WORDS.of(example))) if kind == WORDS else kind.size(example)

    mend = "draw several samples, each with its own --seed"
    return held_draws(draw, count, size, kind.noun, mend)


def _drawn(
    target: DrawsWords | DrawsExamples, seed: int, up_to: int | None, max_length: object, count: int
) -> Sequence[Hashable]:
    if not isinstance(max_length, int):
        draw = target.random_words if isinstance(target, DrawsWords) else target.random_examples
        return draw(count, seed=seed, up_to=up_to)
    if not isinstance(target, distlearn.ProbabilisticGrammar):
        raise BadParameter("--random takes --max-length only for a model with probabilities.")
    return target.random_words(count, seed=seed, up_to=up_to, max_length=max_length)


def _faithful_lines(words: Sequence[Hashable], kind: Kind[Hashable], session: Session) -> str:
    """The words as lines of text. They are read back, to be sure that they give the same words."""
    text = "".join([f"{kind.show(word)}\n" for word in words])
    for tokens, format in product((None, Tokens.WORDS), (None, Format.LINES)):
        if _read_back(text, kind, tokens, format) == tuple(words):
            if options := "--tokens words " * bool(tokens) + "--format lines " * bool(format):
                session.note(
                    f"pass {options}when you read this sample, to get the same tokens back"
                )
            return text
    raise InputError(
        "plain lines cannot carry these words, as a token holds white space, is ε alone, "
        "or would be changed on reading; pass --json or --into FOLDER, "
        "which learn and parse also read"
    )


def _read_back(
    text: str, kind: Kind[Hashable], tokens: Tokens | None, format: Format | None
) -> Sequence[Hashable] | None:
    try:
        text = decode(text.encode())
        if kind == WORDS:
            return parse_sample(text, tokens, format).words
        return parse_labelled(text, tokens, format).labelled
    except InputError:
        return None
