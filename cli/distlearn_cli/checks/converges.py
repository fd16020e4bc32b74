"""`distlearn check converges`."""

from functools import partial
from typing import Annotated, cast

from typer import BadParameter, Option

from distlearn_cli.arguments.checking import Checking
from distlearn_cli.arguments.languages import LanguageName, Languages, UpTo
from distlearn_cli.arguments.learners import LearnerChoice
from distlearn_proofs import check_converges, smallest_characteristic_sample
from distlearn_proofs.convergence.setting_up import LearnerOptions


def command(
    language: LanguageName,
    up_to: UpTo,
    choice: LearnerChoice,
    checking: Checking,
    languages: Languages,
    sample: Annotated[
        str | None,
        Option(metavar="FILE", help="Check these words, not the learner's characteristic sample."),
    ] = None,
    published: Annotated[
        bool, Option("--published", help="Check the strong learner's sample as Clark gave it.")
    ] = False,
    minimal: Annotated[
        bool, Option("--minimal", help="Find a characteristic sample with the fewest words.")
    ] = False,
) -> int:
    """Is the learner right once it has the characteristic sample?

    Covers every sample that holds the characteristic one and lies within the language's words of
    at most N tokens. Each hypothesis must have just those words, and the strong learner's must
    also have the language's primes.

    \b
    Example:
      distlearn check converges grammar.cfg --up-to 9 --learner kl-substitutable -k 1 -l 1
    """
    if (sample is not None) + published + minimal > 1:
        raise BadParameter("Choose one of --sample, --published and --minimal.")
    target = languages.read(language)
    words = None if sample is None else languages.files.words(sample, target.alphabet)
    own = checking.options()
    engine, timeout, queries = own["engine"], own["timeout"], own["queries"]
    check = (
        smallest_characteristic_sample
        if minimal
        else partial(check_converges, sample=words, published=published)
    )
    return checking.report(
        check(
            target,
            up_to,
            choice.learner,
            engine=engine,
            timeout=timeout,
            queries=queries,
            **cast(LearnerOptions, choice.options()),
        )
    )
