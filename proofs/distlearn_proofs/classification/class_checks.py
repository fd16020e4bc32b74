"""The check that belongs to each class of languages, and the properties of one grammar.

A grammar's properties can put its language in a class, and never outside one.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Never, TypeAlias, Unpack

from distlearn import (
    Automaton,
    Family,
    Grammar,
    Language,
    LanguageClass,
    MultipleGrammar,
    Nonterminal,
    PlaneGrammar,
    Rule,
    TreeGrammar,
    WordList,
)
from distlearn_proofs.certificates.variant import Scope
from distlearn_proofs.checks.grammars.very_simple.check import check_very_simple
from distlearn_proofs.checks.primes.check import check_unique_primes
from distlearn_proofs.registry import CHECKS
from distlearn_proofs.running.descriptions import grammar_of
from distlearn_proofs.running.procedure import CheckOptions
from distlearn_proofs.running.vacuity import guarded, noting, unseen_rule
from distlearn_proofs.verdicts.forms import Record
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict

ClassCheck: TypeAlias = Callable[..., Verdict[Evidence]]
"""Takes a language, and the keywords `up_to` and those of `CheckOptions`."""

_SCOPES = {Family.LOCAL: Scope.LOCAL, Family.LOCAL_CONTEXT: Scope.LOCAL_CONTEXT}
SET_SIZES = (1, 2)
METHOD = "this grammar"

_NAMES = (
    "very-simple",
    "reversible-grammar",
    "unambiguous",
    "nts",
    "congruential",
    "context-deterministic",
)
PROPERTIES: Mapping[str, Callable[..., Verdict[Evidence]]] = {
    **{name: CHECKS[name].run for name in _NAMES},
    **{
        f"{name} -k {k}": partial(CHECKS[name].run, k=k)
        for name in ("finite-kernel", "finite-context")
        for k in SET_SIZES
    },
}
"""Each is named as `distlearn check` is given it, and is called as `CheckEntry.run` is."""


@dataclass(frozen=True)
class Fact(Record):
    """A witness that is read off the description, with nothing to search."""

    fact: str

    def __str__(self) -> str:
        return self.fact


def with_every_rule(verdict: Verdict[Evidence], language: object, up_to: int) -> Verdict[Evidence]:
    """Make a pass `unknown` if the window leaves out a rule, as it then shows another language."""
    return guarded(verdict, partial(unseen_rule, language, up_to))


def check_for(language_class: LanguageClass) -> ClassCheck | None:
    """The check of the language itself, if the class has one."""
    family, arguments = language_class.family, language_class.arguments
    match family:
        case Family.FINITE:
            return _finite
        case Family.REGULAR:
            return _regular
        case Family.FINITELY_MANY_PRIMES:
            return _finitely_many_primes
        case Family.REVERSIBLE:
            return partial(_reversible, k=arguments["k"])
        case Family.LOCALLY_TESTABLE:
            return partial(_testable, k=arguments["k"], full=bool(language_class.full))
        case Family.VERY_SIMPLE:
            return check_very_simple
        case Family.LOCAL | Family.LOCAL_CONTEXT:
            return partial(CHECKS["substitutable"].run, scope=_SCOPES[family], **arguments)
        case (
            Family.SUBSTITUTABLE
            | Family.KL_SUBSTITUTABLE
            | Family.MCFG_SUBSTITUTABLE
            | Family.TREE_SUBSTITUTABLE
            | Family.PLANE_SUBSTITUTABLE
        ):
            return partial(_substitutable, language_class)
    return None


def _substitutable(
    language_class: LanguageClass, language: object, up_to: int, **options: object
) -> Verdict[Evidence]:
    """Check the condition, and that the language has a grammar of the class.

    No window shows the second, so it is read off the description if that is a grammar.
    """
    widths = language_class.arguments
    if language_class.family is Family.MCFG_SUBSTITUTABLE:
        widths = {} if widths["dimension"] == 1 else {"dimension": widths["dimension"]}
    verdict = CHECKS["substitutable"].run(language, up_to=up_to, **widths, **options)
    if not verdict or (fits := _is_grammar_for(language, language_class)):
        return verdict
    passed = f"the condition {'is proved' if verdict.outcome is Outcome.PROVED else 'passes'}"
    if fits is not None:
        return unknown(f"{passed}, but this grammar is too wide for the class", verdict.method)
    reason = f"{passed}; that the language has a grammar of the class is not checked"
    if verdict.outcome is Outcome.HOLDS and verdict.reason:
        reason += f"; {verdict.reason}"
    return replace(
        verdict, outcome=Outcome.HOLDS, bound=up_to, certificate=None, trusts=None, reason=reason
    )


def _is_grammar_for(language: object, wanted: LanguageClass) -> bool | None:
    """Whether the description is a grammar of the class. None if it cannot tell, as a predicate."""
    rank = 2 if wanted.rank is None else wanted.rank
    if isinstance(language, TreeGrammar):
        return language.rank <= rank
    if isinstance(language, MultipleGrammar):
        own_rank = min(language.rank, 2) if language.dimension == 1 else language.rank
        is_narrow = language.dimension <= (wanted.dimension or 1) and own_rank <= rank
        return is_narrow and language.copies <= 1
    if isinstance(language, Grammar):
        bodies = (rule.body for rule in language.rules)
        return rank >= 2 or all(sum(not isinstance(s, str) for s in b) <= rank for b in bodies)
    if isinstance(language, Automaton | WordList):
        return rank >= 1
    if isinstance(language, PlaneGrammar):
        return max(language.ranks.values(), default=0) <= wanted.arguments["boundary"]
    return None


def _finite(language: Language, up_to: int, **options: object) -> Verdict[Fact]:
    if isinstance(language, WordList):
        return Verdict(Outcome.PROVED, method="word list", trusts="that a word list is finite")
    if (grammar := grammar_of(language)) is None:
        return unknown("only a context-free grammar, an automaton or a word list tells")
    if grammar.is_empty() or grammar.acyclic_form.longest_word < math.inf:
        trusts = "the length of the longest word, as the parser's normal form gives it"
        return Verdict(Outcome.PROVED, method="rules", trusts=trusts)
    witness = Fact("a useful nonterminal derives itself beside some token")
    return Verdict(Outcome.REFUTED, method="rules", witness=witness)


def _regular(language: Language, up_to: int, **options: Unpack[CheckOptions]) -> Verdict[Evidence]:
    """A window never refutes it, since a language that needs many states may still be regular.

    Without a proof, the window is checked for half as many states as its bound, because words of
    fewer than 2n tokens determine an automaton of n states.
    """
    half = _with_half_the_time(options)
    exact = CHECKS["regular"].run(language, up_to=up_to, **(half | {"engine": "auto"}))
    if exact.outcome is not Outcome.UNKNOWN:
        return exact
    states = max(1, up_to // 2)
    verdict = CHECKS["regular"].run(language, up_to=up_to, states=states, **half)
    if verdict.outcome is Outcome.REFUTED:
        return unknown(f"an automaton would need more than {states} states", verdict.method)
    reason = f"with at most {states} states"
    return replace(verdict, reason=reason, ran_out=False) if verdict else verdict


def _reversible(
    language: Language, up_to: int, *, k: int, **options: Unpack[CheckOptions]
) -> Verdict[Evidence]:
    """Check the condition and regularity, since aⁿcbⁿ meets the condition but is not regular."""
    half = _with_half_the_time(options)
    verdict = CHECKS["reversible"].run(language, up_to=up_to, k=k, **half)
    if verdict.outcome is not Outcome.HOLDS:
        return verdict
    if regular := _regular(language, up_to, **half):
        return verdict
    if regular.outcome is Outcome.REFUTED:
        return replace(regular, reason="it is not regular")
    reason = f"the condition passes, but {regular.reason}"
    return unknown(reason, verdict.method, ran_out=regular.ran_out)


def _testable(
    language: Language, up_to: int, *, k: int, full: bool, **options: object
) -> Verdict[Evidence]:
    """Check the condition, and one exception to it.

    A strictly 1-testable language has ε. The empty language lacks it, yet meets the condition.
    """
    if k == 1 and not full and () not in language:
        witness = Fact("the language lacks ε, which has no token to forbid")
        return Verdict(Outcome.REFUTED, method="definition", witness=witness)
    return CHECKS["locally-testable"].run(language, up_to=up_to, k=k, full=full, **options)


def _finitely_many_primes(
    language: Language, up_to: int, **options: Unpack[CheckOptions]
) -> Verdict[Evidence]:
    """A substitutable language is in the class if its primes are listed, or if it is regular."""
    grammar = grammar_of(language)
    if () in language or (grammar is not None and grammar.is_empty()):
        witness = Fact("the language has ε" if () in language else "the language is empty")
        return Verdict(Outcome.REFUTED, method="definition", witness=witness)
    half = _with_half_the_time(options)
    verdict = CHECKS["substitutable"].run(language, up_to=up_to, **half)
    if verdict.outcome is Outcome.HOLDS:
        passed = unknown("it passes as substitutable, but no window counts the primes")
        return noting(passed, verdict.reason, ran_out=verdict.ran_out)
    if verdict.outcome is not Outcome.PROVED:
        return verdict
    quarter = _with_half_the_time(half)
    if (regular := _regular(language, up_to, **quarter)).outcome is Outcome.PROVED:
        trusts = "the proof that it is regular, and so has finitely many classes"
        return replace(verdict, trusts="; ".join(filter(None, [verdict.trusts, trusts])))
    primes = check_unique_primes(language, 0, **quarter)  # only its proof is of use
    if primes.outcome is Outcome.PROVED and primes.factorisation is not None:
        return primes
    unlisted = unknown("it is substitutable, but no finite list of primes was found")
    late = next((each for each in (primes, regular) if each.ran_out), None)
    return unlisted if late is None else noting(unlisted, late.reason, ran_out=True)


def _with_half_the_time(options: CheckOptions) -> CheckOptions:
    timeout = options.get("timeout")
    return options | {"timeout": timeout and timeout / 2}


def unknown(reason: str, method: str = "no check", *, ran_out: bool = False) -> Verdict[Never]:
    """Undecided, at no bound."""
    return Verdict(Outcome.UNKNOWN, method=method, reason=reason, ran_out=ran_out)


def properties_for(language_class: LanguageClass) -> tuple[str, ...]:
    """Those that together put a grammar's language in the class."""
    k = language_class.k
    names = {
        Family.REVERSIBLE_GRAMMAR: ("reversible-grammar",),
        Family.UNAMBIGUOUS_NTS: ("unambiguous", "nts"),
        Family.CONGRUENTIAL: ("congruential",),
        Family.CONTEXT_DETERMINISTIC: ("context-deterministic",),
        Family.FINITE_KERNEL: (f"finite-kernel -k {k}",),
        Family.FINITE_CONTEXT: (f"finite-context -k {k}",),
        Family.CONJUNCTIVE: (f"finite-context -k {k}",),
    }.get(language_class.family, ())
    return names if PROPERTIES.keys() >= set(names) else ()


def from_grammar(
    grammar: Grammar, language_class: LanguageClass, verdicts: Mapping[str, Verdict[Evidence]]
) -> Verdict[Never]:
    """What the `verdicts` on the grammar say of its language. It is never a refutation."""
    own = [verdicts[name] for name in properties_for(language_class)]
    if any(each.outcome is Outcome.REFUTED for each in own):
        return unknown("this grammar does not show it, and another may", METHOD)
    if undecided := [each for each in own if not each]:
        reason = f"the check of this grammar is undecided: {undecided[0].reason}"
        return unknown(reason, METHOD, ran_out=undecided[0].ran_out)
    if not all(_has_form(rule, language_class.family) for rule in grammar.rules):
        return unknown("this grammar has the property, but not the class's forms of rule", METHOD)
    bounds = [each.bound for each in own if each.outcome is Outcome.HOLDS]
    bound = min((each for each in bounds if each is not None), default=None)
    if bounds:
        return Verdict(Outcome.HOLDS, bound=bound, method=METHOD)
    trusts = f"the proofs that this grammar is {' and '.join(properties_for(language_class))}"
    return Verdict(Outcome.PROVED, method=METHOD, trusts=trusts)


def _has_form(rule: Rule, family: Family) -> bool:
    inner = sum(isinstance(symbol, Nonterminal) for symbol in rule.body)
    if family is Family.CONTEXT_DETERMINISTIC:
        return (len(rule.body), inner) in ((0, 0), (1, 0), (2, 1), (2, 2))
    return inner <= 2 or "k" not in family.parameters
