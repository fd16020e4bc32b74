"""A user's Python function as a predicate."""

from collections.abc import Callable
from inspect import Parameter, signature
from typing import TypeAlias, cast

from distlearn import InputError
from distlearn.languages.answers import is_a_false_yes
from distlearn_proofs.conjectures.truth import Finding, Truth, finding_of
from distlearn_proofs.conjectures.vocabulary import Function, Given, Sort
from distlearn_proofs.running.giving_up import GIVING_UP
from distlearn_proofs.verdicts.verdict import Evidence, Verdict

OwnPredicate: TypeAlias = Callable[..., bool | Verdict[Evidence]]
"""Its parameters are languages, apart from those with a default, which are options.

A Boolean is taken to be exact, and a verdict that only holds makes the statement seem true.
"""


def as_function(name: str, predicate: OwnPredicate) -> Function:
    """Its arity and its options are read from its signature."""
    try:
        parameters = signature(predicate).parameters.values()
    except (TypeError, ValueError):
        raise InputError(f"the predicate {name} is not a function: {predicate!r:.60}") from None
    positional = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
    languages = [p for p in parameters if p.kind in positional and p.default is Parameter.empty]
    options: dict[str, type] = {
        each.name: type(each.default) if type(each.default) in (int, bool, str) else object
        for each in parameters
        if each.kind is Parameter.KEYWORD_ONLY or each.default is not Parameter.empty
    }

    def ask(*arguments: object) -> Finding:
        *values, given, _ = arguments
        try:
            answer = predicate(*values, **cast(Given, given))
            if not (isinstance(answer, Verdict | None) or is_a_false_yes(answer)):
                return Finding(Truth.TRUE if answer else Truth.FALSE)
        except GIVING_UP:
            raise
        except Exception as error:
            shown = ", ".join(" ".join(str(value).split()) for value in values)
            raise InputError(f"the predicate {name} raised {error!r} on {shown:.200}") from error
        if isinstance(answer, Verdict):
            return finding_of(answer)
        raise InputError(f"the predicate {name} gave {answer!r:.60}, not true, false or a verdict")

    return Function(Sort.STATEMENT, len(languages), ask, None, options, lambda given, _: (given,))
