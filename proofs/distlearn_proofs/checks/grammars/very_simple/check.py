"""The check that some very simple grammar has a language."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import count, islice
from typing import Never, TypeAlias, Unpack

from distlearn import Grammar, Language, LimitError, Progress, Settings, Word, shortlex
from distlearn.learners import very_simple
from distlearn.learners.very_simple.rules import Shape, least_of_shape
from distlearn.learners.very_simple.shapes import MAX_SHAPES, shapes, telling_words
from distlearn_proofs.certificates.rule_forms import VerySimple, very_simple_flaw
from distlearn_proofs.checks.comparison.check import check_equivalent, check_included
from distlearn_proofs.checks.grammars.rule_forms import check_very_simple_grammar
from distlearn_proofs.checks.grammars.very_simple.symbolic import solve_for_shapes
from distlearn_proofs.checks.grammars.very_simple.witness import NoVerySimpleGrammar
from distlearn_proofs.running.bounds import chosen_bound
from distlearn_proofs.running.claiming import claiming
from distlearn_proofs.running.descriptions import grammar_of
from distlearn_proofs.running.engine import Engine, listing_engine
from distlearn_proofs.running.procedure import CheckOptions, Run, decide
from distlearn_proofs.running.vacuity import vacuity
from distlearn_proofs.running.window import Lengths, validate_window, window_words
from distlearn_proofs.verdicts.verdict import Outcome, Verdict, require_replay

_METHOD = "shapes"
_FEW_SHAPES = 500

_Shapes: TypeAlias = Callable[[Sequence[Word], Sequence[Word], Progress], Iterator[Shape]]
"""Lists, in order, at least the shapes that agree with some words and some non-words.

The caller adds to both lists while it iterates.
"""


@claiming("very-simple")
def check_very_simple(
    language: Language, up_to: int | None = None, **options: Unpack[CheckOptions]
) -> Verdict[NoVerySimpleGrammar]:
    """Whether some very simple grammar agrees with the language on words up to that length.

    >>> from distlearn import Grammar
    >>> print(check_very_simple(Grammar.from_text("S -> a S a | c"), 5))
    refuted (shapes)
    no very simple grammar agrees with all of these
      in the language:      a c a
    """
    up_to = chosen_bound(up_to, language)
    validate_window(language, up_to)
    exactly, in_window = partial(_exactly, language), partial(_in_window, language)
    return decide(exactly, in_window, up_to, options, about=language)


def _exactly(
    language: Language, run: Run, progress: Progress
) -> Verdict[NoVerySimpleGrammar] | None:
    """A verdict for every length, if the language has a grammar.

    From the grammar's characteristic sample, the learner finds a minimal very simple language that
    includes it. The language is very simple exactly if the two are equal.
    """
    if (grammar := grammar_of(language)) is None:
        return None
    if own := check_very_simple_grammar(grammar):
        return Verdict(
            Outcome.PROVED, method=own.method, reason=own.reason, certificate=own.certificate
        )
    settings = Settings(progress=progress)
    try:
        around = very_simple.build(very_simple.characteristic_sample(grammar, settings), settings)
    except very_simple.NotVerySimpleError:
        outcome = Outcome.REFUTED
    else:
        outcome = check_included(around, language, run.up_to, progress=progress).outcome
    if outcome is Outcome.PROVED:
        return _proved(around, language, run, progress)
    for bound in count() if outcome is Outcome.REFUTED else ():
        progress("checking lengths", bound, None)
        if (witness := _refutation(language, _all_shapes, bound, progress)) is not None:
            replays = witness.refutes(language, bound)
            return run.refuted(witness, bound, _METHOD, replays=replays)
    return None


def _proved(around: Grammar, language: Language, run: Run, progress: Progress) -> Verdict[Never]:
    """The learner's theorem gives the other inclusion, but a certificate needs a proof of both."""
    reason = f"it has the grammar {'; '.join(str(around).splitlines())}"
    same = check_equivalent(around, language, run.up_to, progress=progress)
    require_replay(same.outcome is not Outcome.REFUTED, _METHOD, around)
    if same.certificate is None:
        trusts = "that the very simple learner's result includes the language and lies within it"
        return Verdict(Outcome.PROVED, method=_METHOD, reason=reason, trusts=trusts)
    require_replay(very_simple_flaw(around) is None, _METHOD, around)
    proof = VerySimple(around, same.certificate)
    return Verdict(Outcome.PROVED, method=_METHOD, reason=reason, certificate=proof)


def _in_window(language: Language, run: Run) -> Verdict[NoVerySimpleGrammar]:
    engine = listing_engine(run.engine)
    candidates = partial(solve_for_shapes, run.solver) if engine is Engine.Z3 else _all_shapes
    return run.search(
        lambda *_: (engine, partial(_refutation, language, candidates)),
        sizes=Lengths(0, math.inf),
        replay=lambda witness, bound: witness.refutes(language, bound),
        vacuity=lambda _: vacuity(language, run.up_to, run.keep_time),
    )


def _all_shapes(inside: Sequence[Word], _: Sequence[Word], progress: Progress) -> Iterator[Shape]:
    return shapes(tuple(inside), Settings(progress=progress))


def _refutation(
    language: Language, candidates: _Shapes, bound: int, progress: Progress
) -> NoVerySimpleGrammar | None:
    """Words and non-words that no shape agrees with, or None if some grammar fits the window.

    For each shape, the words that its least grammar lacks are added one by one, until that grammar
    has exactly the window's words or generates a non-word.
    """
    words = list(window_words(language, bound, progress))
    members, inside, outside = set(words), telling_words(words), list[Word]()
    for shape in candidates(inside, outside, progress):
        while (least := least_of_shape(shape, inside)) and not any(map(least.generates, outside)):
            listed = list(islice(window_words(least.to_grammar(), bound, progress), len(words) + 1))
            if listed == words:
                return None
            wrong = min(members.symmetric_difference(listed), key=shortlex)
            (inside if wrong in members else outside).append(wrong)
    witness = NoVerySimpleGrammar(
        *(tuple(sorted(each, key=shortlex)) for each in (inside, outside))
    )
    return _pruned(witness, Settings(progress=progress))


def _pruned(witness: NoVerySimpleGrammar, settings: Settings) -> NoVerySimpleGrammar:
    """The witness without the words that it does not need. The longest are dropped first."""
    for word in sorted(witness.inside + witness.outside, key=shortlex, reverse=True):
        inside, outside = (
            tuple(each for each in part if each != word)
            for part in (witness.inside, witness.outside)
        )
        # Fewer words can leave too many shapes to try. In that case the word is kept.
        with suppress(LimitError):
            fewer = NoVerySimpleGrammar(inside, outside)
            if fewer.is_conclusive(settings.with_option(MAX_SHAPES, _FEW_SHAPES)):
                witness = fewer
    return witness
