"""`distlearn check unique-primes`."""

from typing import Annotated

from typer import Argument, Option

from distlearn import InputError
from distlearn_cli.arguments.checking import Bounding, Checking
from distlearn_cli.arguments.languages import Languages, without_commas
from distlearn_proofs import check_unique_primes, check_unique_primes_in_universe


def command(
    checking: Checking,
    languages: Languages,
    language: Annotated[
        str | None,
        Argument(help="A language, named as for any check. Leave it out to search a universe."),
    ] = None,
    up_to: Bounding = None,
    unrestricted: Annotated[
        bool,
        Option("--without-substitutability", help="Let the universe hold every finite language."),
    ] = False,
) -> int:
    """Check one language or, if none is named, a universe."""
    if language is not None:
        if unrestricted:
            raise InputError(
                "--without-substitutability is for a universe; a language is checked as it is"
            )
        target = languages.read(language)
        return checking.report(check_unique_primes(target, up_to, **checking.options()))
    if not languages.alphabet:
        raise InputError("name a language, or the tokens of a universe, as in --alphabet ab")
    return checking.report(
        check_unique_primes_in_universe(
            without_commas(languages.alphabet),
            up_to,
            substitutable=not unrestricted,
            **checking.options(),
        )
    )
