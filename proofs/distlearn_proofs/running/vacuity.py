"""The guard against a pass that tested nothing, for checks, searches and classifications."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from distlearn import (
    Grammar,
    Language,
    LimitError,
    MultipleGrammar,
    Nonterminal,
    PlaneGrammar,
    Progress,
    TreeGrammar,
    WordList,
    any_language,
    trim,
)
from distlearn.context_free.enumeration import count_derivations
from distlearn.languages.least import least_sizes, sizes_around
from distlearn.languages.limits import MAX_WORDS
from distlearn.multiple.characteristic import rule_witnesses
from distlearn_proofs.running.giving_up import GIVING_UP, is_late, why
from distlearn_proofs.running.window import word_lengths
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict

LOOK_AHEAD = 64
"""How far past a window to look for the bound that it needs."""
_LOOK_AHEAD_WORDS = 100_000

Answer = TypeVar("Answer", bound=Verdict[Evidence])


def guarded(verdict: Answer, vacuity: Callable[[], str | None]) -> Answer:
    """A bounded pass becomes `unknown` if `vacuity` gives a reason, or cannot tell in time."""
    if verdict.outcome is not Outcome.HOLDS:
        return verdict
    try:
        reason, ran_out = vacuity(), False
    except GIVING_UP as error:
        reason, ran_out = why(error), is_late(error)
    if reason is None:
        return verdict
    return replace(verdict, outcome=Outcome.UNKNOWN, bound=None, reason=reason, ran_out=ran_out)


def too_small(finding: str, bound: int, needed: int | None = None) -> str:
    """The reason of a vacuous pass, which names the bound that it needs."""
    wanted = f"more than {bound}" if needed is None else f"at least {needed}"
    return f"{finding}; the bound must be {wanted}"


def vacuity(language: Language, up_to: int, deadline: Progress, least: int = 1) -> str | None:
    """Why the window says nothing, if it has no word of `least` tokens or more."""
    if not word_lengths(language).most:
        return None  # no window has more to show
    needed = _first_length(language, least, up_to, deadline)
    if needed is not None and needed <= up_to:
        return None
    word = "non-empty word" if least == 1 else f"word of at least {least} tokens"
    return too_small(f"no {word} was found up to length {up_to}", max(up_to, least - 1), needed)


def _first_length(language: Language, least: int, up_to: int, deadline: Progress) -> int | None:
    """The first length from `least` on that has a word. None if it lies far beyond the window."""
    if isinstance(language, WordList):
        return min((len(word) for word in language.members if len(word) >= least), default=None)
    if not isinstance(language, Grammar):
        # No length in the window has more strings than this, or it could not be listed.
        strings = min(len(language.alphabet) ** min(up_to, LOOK_AHEAD), MAX_WORDS)
        with suppress(LimitError):
            limit = max(strings, _LOOK_AHEAD_WORDS)
            words = language.words(up_to + LOOK_AHEAD, max_words=limit, progress=deadline)
            return next((len(word) for word in words if len(word) >= least), None)
        return None
    form = language.acyclic_form
    assert form.root is not None
    if form.shortest[form.root] >= least:
        return form.shortest[form.root]
    for last in (min(least, up_to), up_to):
        lengths = count_derivations(form, last + LOOK_AHEAD)[form.root]
        if longer := [length for length in lengths if length >= least]:
            return min(longer)
    return None


def unseen_rule(language: object, up_to: int) -> str | None:
    """Why the window is too small, if some useful rule is used in none of its examples."""
    if (needed := bound_for_every_rule(language)) <= up_to:
        return None
    return too_small(_unseen(language, up_to), up_to, needed)


def noting(verdict: Answer, note: str | None, *, ran_out: bool = False) -> Answer:
    """The verdict, with the note added to its reason. `ran_out` says that it tells of lost time."""
    reason = "; ".join(filter(None, [verdict.reason, note])) or None
    return replace(verdict, reason=reason, ran_out=verdict.ran_out or ran_out)


def noting_lost_time(verdict: Answer, error: Exception) -> Answer:
    """Add a note to a pass if the time ran out in the search beyond its window."""
    if verdict.outcome is not Outcome.HOLDS or not is_late(error):
        return verdict
    return noting(verdict, f"longer words were not decided, as {why(error)}", ran_out=True)


def noting_unseen_rules(verdict: Answer, languages: Iterable[object]) -> Answer:
    """Add a note to a pass if some rule is used in no example of the window.

    It stays a pass, since no window that can be searched shows every rule of a large grammar.
    """
    if verdict.outcome is not Outcome.HOLDS or verdict.bound is None:
        return verdict
    for language in languages:
        with suppress(LimitError):
            if (needed := bound_for_every_rule(language)) > verdict.bound:
                note = f"{_unseen(language, verdict.bound)}, and a bound of {needed} shows them all"
                return noting(verdict, note)
    return verdict


def _unseen(language: object, up_to: int) -> str:
    kind = any_language(language).kind
    form = " of the normal form" if isinstance(language, MultipleGrammar | TreeGrammar) else ""
    return f"some rule{form} is used in no {kind.noun} up to {kind.measure} {up_to}"


def bound_for_every_rule(language: object) -> int:
    """The least bound whose window uses each useful rule. It is 0 for what has no rules.

    The rules of a multiple or a tree grammar are those of its normal form, which may need more.

    >>> bound_for_every_rule(Grammar.from_text("S -> a a S b b | c"))
    5
    """
    if isinstance(language, Grammar):
        return _longest_rule_witness(trim(language))
    witnesses: Iterable[Hashable] = ()
    if isinstance(language, MultipleGrammar):
        witnesses = rule_witnesses(language)
    elif isinstance(language, TreeGrammar | PlaneGrammar):
        witnesses = language.characteristic_sample()
    return max((any_language(language).kind.size(each) for each in witnesses), default=0)


def _longest_rule_witness(grammar: Grammar) -> int:
    """The greatest length, over the rules, of the shortest word that uses the rule.

    Only lengths are added up, as the words themselves can be exponentially long.
    """
    rules = []
    for head, body in grammar.rules:
        children = tuple(each for each in body if isinstance(each, Nonterminal))
        rules.append((head, len(body) - len(children), children))
    least = least_sizes(rules, int)
    around = sizes_around(dict.fromkeys(grammar.starts, 0), rules, int, least)
    lengths = (around[head] + own + sum(least[c] for c in below) for head, own, below in rules)
    return max(lengths, default=0)
