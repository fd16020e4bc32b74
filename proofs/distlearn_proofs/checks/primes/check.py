"""The check of unique prime decomposition in one language."""

from functools import partial
from typing import Unpack

from distlearn import Language
from distlearn_proofs.checks.entry import LANGUAGE, CheckEntry
from distlearn_proofs.checks.primes.exact import decide_regular
from distlearn_proofs.checks.primes.verdicts import PrimesVerdict
from distlearn_proofs.checks.primes.window import check_window
from distlearn_proofs.running.procedure import OWN_LIMITS, CheckOptions, decide
from distlearn_proofs.running.window import validate_window


def check_unique_primes(
    language: Language, up_to: int, **options: Unpack[CheckOptions]
) -> PrimesVerdict:
    """Whether every non-zero class is a product of primes in exactly one way (Clark 2013).

    `auto` decides a regular language at every length, and any engine decides a finite grammar or
    word list that fits in the window. No other window refutes: longer words can always split the
    classes that it shows. If one of those looks like two products, the verdict is unknown.

    >>> from distlearn import Grammar
    >>> print(check_unique_primes(Grammar.from_text("S -> a S b | c"), 3))
    holds up to length 3 (enumerate)
    primes, as the window shows them: [a] [b] [c]
    other classes, as the window shows them:
      [a c] = [a] [c]
      [c b] = [c] [b]
    """
    validate_window(language, up_to)
    exactly, in_window = partial(decide_regular, language), partial(check_window, language)
    return decide(exactly, in_window, up_to, options, max_steps=OWN_LIMITS, about=language)


UNIQUE_PRIMES = CheckEntry(
    summary="Is each class one product of primes?",
    details="For a language, prints its primes and each class's decomposition, as far as words of "
    "at most N tokens show them. The auto engine decides a regular language at every "
    "length.\n\n"
    "With only --alphabet, searches a universe: every substitutable language of non-empty "
    "words that have at most N tokens.",
    examples=("grammar.cfg --up-to 9", "--alphabet ab --up-to 5"),
    operands=(LANGUAGE,),
    function=check_unique_primes,
)
