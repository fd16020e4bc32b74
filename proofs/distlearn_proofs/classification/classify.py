"""A verdict for each class."""

from time import monotonic

from distlearn import Family, Grammar, InputError, Language, LanguageClass, LanguageOf, Progress
from distlearn.languages.kind import Example
from distlearn.progress import silent
from distlearn.work import deadline
from distlearn_proofs.classification.candidates import MAX_WIDEST, WIDEST, classes_for
from distlearn_proofs.classification.class_checks import check_for, with_every_rule
from distlearn_proofs.classification.grammar_properties import (
    PROPERTIES,
    from_grammar,
    properties_for,
)
from distlearn_proofs.classification.report import Classification
from distlearn_proofs.classification.result import frontiers
from distlearn_proofs.classification.scheduling import default_bound, share_time
from distlearn_proofs.classification.survey import Survey, unchecked
from distlearn_proofs.running.engine import Engine
from distlearn_proofs.running.vacuity import bound_for_every_rule
from distlearn_proofs.running.window import kind_in_window
from distlearn_proofs.verdicts.verdict import Evidence, Verdict

TIMEOUT = 10.0
_MOST_TELLING = (Family.FINITE, Family.REGULAR, Family.SUBSTITUTABLE, Family.KL_SUBSTITUTABLE)


def classify(
    language: Language | LanguageOf[Example],
    up_to: int | None = None,
    *,
    widest: int = WIDEST,
    timeout: float = TIMEOUT,
    progress: Progress = silent,
) -> Classification:
    """Check each class at two thirds of the bound and then at the bound, in `timeout` seconds.

    By default the bound is 15, or less if the window would be large, or enough to show every
    rule or to settle a long word list. k and l range up to `widest`. A grammar's properties are
    checked at the lesser bound, unless only the greater shows every rule.

    >>> found = classify(Grammar.from_text("S -> a S | a"), widest=1)
    >>> print(found.language[LanguageClass(Family.FIDUCIAL_KERNEL)])
    proved (inclusion): it is regular
    """
    kind, end = kind_in_window(language, 0 if up_to is None else up_to), _end(timeout)
    if type(widest) is not int or not 0 <= widest <= MAX_WIDEST:
        raise InputError(f"the widest k and l lie from 0 to {MAX_WIDEST}, not at {widest!r:.60}")
    if not (classes := classes_for(kind, widest)):
        raise InputError(f"no learner has a class of {kind.noun}s")
    if up_to is None:
        up_to = default_bound(language, timeout / 4)
    survey, seen = Survey(language), []
    bounds = tuple(sorted({up_to - up_to // 3, up_to}))
    for_grammar = bounds[0]
    if isinstance(language, Grammar) and bounds[0] < bound_for_every_rule(language) <= up_to:
        for_grammar = up_to
    in_turn = sorted(classes, key=lambda each: each.family not in _MOST_TELLING)
    for bound in bounds:
        jobs: list[LanguageClass | str] = [*filter(check_for, in_turn)]
        if isinstance(language, Grammar) and bound == for_grammar:
            jobs += PROPERTIES
        seconds = (end - monotonic()) * (1 if bound == up_to else 2 / 3)
        # A small window refutes at once much that an exact method would take long over.
        engine = Engine.AUTO if bound == up_to else Engine.ENUMERATE
        share_time(jobs, survey.at(bound, engine), seconds, progress)
        verdicts = survey.verdicts(classes, bound)
        seen += frontiers(verdicts, bound)
    return Classification(
        language=verdicts, grammar=survey.properties(), frontiers=tuple(seen), bounds=bounds
    )


def check_class(
    language: Language | LanguageOf[Example],
    language_class: LanguageClass,
    up_to: int,
    *,
    timeout: float | None = None,
    progress: Progress = silent,
) -> Verdict[Evidence]:
    """One class, by its own check or the grammar's properties, with no use of inclusions.

    >>> palindromes = Grammar.from_text("S -> a S a | b S b | ε")
    >>> print(check_class(palindromes, LanguageClass(Family.CONGRUENTIAL), 6))
    unknown (this grammar): this grammar does not show it, and another may
    """
    kind = kind_in_window(language, up_to)
    if language_class.family not in {each.family for each in classes_for(kind, 0)}:
        raise InputError(f"{language_class.family} is no class of languages of {kind.noun}s")
    if (check := check_for(language_class)) is not None:
        verdict = check(
            language, up_to=up_to, engine=Engine.AUTO, timeout=timeout, progress=progress
        )
        return with_every_rule(verdict, language, up_to)
    if not (isinstance(language, Grammar) and (names := properties_for(language_class))):
        return unchecked(language_class, {})
    options = {"timeout": timeout and timeout / len(names), "progress": progress}
    verdicts = {name: PROPERTIES[name](language, up_to=up_to, **options) for name in names}
    return with_every_rule(from_grammar(language, language_class, verdicts), language, up_to)


def _end(timeout: float) -> float:
    deadline(0 if timeout is None else timeout)  # refuses what is no time
    return monotonic() + timeout
