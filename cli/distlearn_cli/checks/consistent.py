"""`distlearn check consistent`."""

from distlearn_cli.arguments.checking import Checking
from distlearn_cli.arguments.languages import Languages
from distlearn_cli.arguments.models import ModelName, exact_timeout, read_model
from distlearn_proofs.checks.numeric.consistency import TIMEOUT, check_consistent


def command(model: ModelName, checking: Checking, languages: Languages) -> int:
    """Do the probabilities of all words sum to 1?

    The answer is exact. A proof comes with the expected length of a word.

    \b
    Example:
      distlearn check consistent grammar.pcfg
    """
    timeout = exact_timeout(checking, TIMEOUT)
    return checking.report(check_consistent(read_model(languages, model), timeout=timeout))
