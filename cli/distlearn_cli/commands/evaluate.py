"""`distlearn evaluate`."""

from collections.abc import Collection, Hashable, Sequence
from itertools import chain
from typing import Annotated, cast

from typer import Argument, Option

from distlearn import InputError, Kind, Language, Token, Tokens, Word, any_language
from distlearn.analysis.evaluation.evaluating import evaluate, evaluate_learner
from distlearn.analysis.evaluation.folds import FOLDS, cross_validate
from distlearn.analysis.evaluation.intervals import CONFIDENCE
from distlearn.analysis.evaluation.windows import DRAWS, MAX_LISTED, UP_TO
from distlearn.context_free.rule_draws import SPARE_LENGTH
from distlearn.files.exchange.portable import needs_spaces
from distlearn.files.labelled_kind import LABELLED_WORDS
from distlearn.languages.word_kind import WORDS
from distlearn.learners.learner import AnyLearner
from distlearn.teachers.oracle import OracleLike
from distlearn.words.tokens import as_word, splitter
from distlearn_cli.arguments.files import Files, is_folder
from distlearn_cli.arguments.flags import filename, limit, number
from distlearn_cli.arguments.languages import Languages
from distlearn_cli.arguments.learners import LearnerChoice
from distlearn_cli.arguments.teachers import OracleChoice
from distlearn_cli.session import Session


def command(
    choice: LearnerChoice,
    oracle_choice: OracleChoice,
    languages: Languages,
    files: Files,
    session: Session,
    grammar: Annotated[
        str | None, Argument(help="Any language. Leave it out to evaluate a learner.")
    ] = None,
    sample: Annotated[str | None, filename("The examples that the learner gets.")] = None,
    target: Annotated[
        str | None, Option(metavar="LANGUAGE", help="Compare with this language.")
    ] = None,
    held_out: Annotated[
        str | None, filename("Test on these examples, which may have labels, or on a folder.")
    ] = None,
    folds: Annotated[
        int | None, Option(min=2, metavar="K", help=f"Cross-validate.  [default: {FOLDS}]")
    ] = None,
    up_to: Annotated[
        int | None,
        number(
            f"The size to which a target, or an oracle, is compared.  "
            f"[default: {UP_TO}; for a grammar and an oracle, the shortest word and {SPARE_LENGTH}]"
        ),
    ] = None,
    seed: Annotated[int, number("Fix the folds and the draws.")] = 0,
    confidence: Annotated[float, Option(metavar="LEVEL", help="Of the intervals.")] = CONFIDENCE,
    draws: Annotated[int, number("The examples drawn for an estimate.", least=1)] = DRAWS,
    max_listed: Annotated[int, limit("examples listed, not drawn", MAX_LISTED)] = MAX_LISTED,
) -> None:
    """Give precision, recall and missed probability mass.

    A grammar, or what a learner makes of a sample, is compared with a target or with held-out
    examples. With neither, the learner is cross-validated on the sample. A grammar's precision
    can also come from an oracle, on words drawn by a uniform choice of rules.

    \b
    Example:
      distlearn evaluate learned.cfg --target grammar.cfg --up-to 10
      distlearn evaluate learned.cfg --held-out tests/ --oracle-program "./parser {}"
      distlearn evaluate --sample train.txt --learner rpni --held-out test.txt
      distlearn evaluate --sample words.txt --folds 10
    """
    if sum(each is not None for each in (target, held_out, folds)) > 1:
        raise InputError("give only one of --target, --held-out and --folds")
    truth = None if target is None else languages.read_any(target)
    is_alone = target is None and held_out is None
    if grammar is not None:
        if any((sample, oracle_choice.answers)) or not choice.is_unused():
            raise InputError("give a grammar, or else --sample and a learner's options")
        if folds is not None or (is_alone and not oracle_choice.named):
            raise InputError(
                "a grammar needs --target or --held-out, or an oracle; a sample goes in --sample"
            )
        hypothesis = languages.read_any(grammar)
        kind = any_language(hypothesis).kind
        alphabet = hypothesis.alphabet if isinstance(hypothesis, Language) else ()
        oracle = oracle_choice.options(kind, needs_spaces(alphabet)).get("oracle")
        result = evaluate(
            hypothesis,
            target=truth,
            held_out=_held_out(files, held_out, kind, alphabet),
            oracle=cast("OracleLike[Word] | None", oracle),
            up_to=up_to,
            draws=draws,
            max_listed=max_listed,
            seed=seed,
            confidence=confidence,
            progress=session.progress,
        )
    else:
        learner = choice.entry
        examples, alphabet, is_spaced = _training(files, sample, learner, oracle_choice)
        options = choice.options() | oracle_choice.options(learner.kind, is_spaced)
        options |= {"up_to": up_to, "seed": seed}
        if is_alone:
            result = cross_validate(
                examples, learner, folds=folds or FOLDS, confidence=confidence, **options
            )
        else:
            result = evaluate_learner(
                examples,
                learner,
                target=truth,
                held_out=_held_out(files, held_out, learner.kind, alphabet),
                draws=draws,
                max_listed=max_listed,
                confidence=confidence,
                **options,
            )
    session.report(result.to_data(), [str(result)])


def _training(
    files: Files, path: str | None, learner: AnyLearner, oracle_choice: OracleChoice
) -> tuple[Sequence[Hashable], tuple[Token, ...], bool | None]:
    """The examples with any labels, their tokens, and whether spaces separate the tokens."""
    if path is None:
        if not oracle_choice.needs_no_sample(learner):
            raise InputError("give a grammar to evaluate, or --sample for a learner")
        return (), as_word(oracle_choice.languages.alphabet or ""), None
    if learner.kind not in (WORDS, LABELLED_WORDS):
        return files.examples(path, learner.kind), (), False
    file = files.sample_file(path, needs_labels=learner.kind == LABELLED_WORDS)
    tokens = tuple(set(chain(*file.words, *file.negatives)))
    return file.labelled or file.words, tokens, file.is_spaced


def _held_out(
    files: Files, path: str | None, kind: Kind[Hashable], alphabet: Collection[Token]
) -> Sequence[Hashable] | None:
    """Words are split to suit the tokens that the hypothesis has."""
    if path is None:
        return None
    if kind not in (WORDS, LABELLED_WORDS):
        return files.examples(path, kind)
    if is_folder(path):
        return [(word, True) for word in files.words(path, alphabet)]
    file = files.sample_file(path, alphabet=alphabet)
    items = file.labelled or [(word, True) for word in file.words]
    if files.tokens is None and file.tokens is Tokens.CHARS and any(len(t) > 1 for t in alphabet):
        files.session.note("the held-out words were then split to suit the hypothesis's tokens")
        split = splitter(alphabet)
        return [(split("".join(word)), is_positive) for word, is_positive in items]
    return items
