"""Inclusion by lemmas α ⊆ β₁ ∪ … ∪ βₙ between sentential forms, each proved by induction.

A lemma may have a *focus*, a nonterminal of α. Its cases are then α with each body of the focus
in its place, and the symbols of that body are *marked*. Otherwise α is the only case. Steps
rewrite each case, by the rules or by lemmas, until some βᵢ derives what is left. A symbol that a
step writes is not marked. A step may apply any lemma, even the one being proved, provided that

1. some symbol outside the rewritten part does not derive ε; or
2. that lemma has a lower rank; or
3. it has the same rank, and its focus falls on a marked symbol.

Theorem: every lemma is then true. Otherwise take a false one, with a derivation from α of a word
w that no βᵢ derives. Choose them so that (|w|, rank, size of the tree under the focus) is least in
lexicographic order. One case derives w, with a smaller tree under each marked symbol. A step keeps
that true of one of its results. A rule plainly does. A lemma does because it meets a shorter word
(1), or a word no longer and a lower rank (2) or a smaller tree (3), and so cannot fail there. So
some βᵢ derives w after all. Trees are finite, so ε-rules and cycles need no further care.
"""

from collections.abc import Sequence, Set
from typing import NamedTuple

from distlearn.certificates.recogniser import Recogniser
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.inclusion import Form
from distlearn.context_free.rules import Rule, Symbol, show_form
from distlearn.languages.nonterminal import Nonterminal
from distlearn.progress import Progress, counting, silent


class Step(NamedTuple):
    """form[start:stop] gives way to each of the `parts` in turn.

    They are the bounds of the lemma with this number or, if there is none, one of them derives it.
    With neither a lemma nor parts, the step ends its case: a bound derives the whole form.
    """

    form: Form
    start: int
    stop: int
    parts: tuple[Form, ...]
    lemma: int | None


class Lemma(NamedTuple):
    """Every word of `form` is a word of one of the `bounds`. The steps go depth first."""

    form: Form
    bounds: tuple[Form, ...]
    focus: int | None
    rank: int
    steps: tuple[Step, ...]


def renamed_apart(smaller: Grammar, larger: Grammar) -> Grammar:
    """`larger`, with enough primes on each nonterminal that it shares none with `smaller`."""
    taken, primes = set(smaller.nonterminals), ""
    while any(Nonterminal(each.name + primes) in taken for each in larger.nonterminals):
        primes += "′"
    new = {each: Nonterminal(each.name + primes) for each in larger.nonterminals}
    rules = (
        Rule(new[head], tuple(each if isinstance(each, str) else new[each] for each in body))
        for head, body in larger.rules
    )
    return Grammar(map(new.__getitem__, larger.starts), rules)


def side_by_side(smaller: Grammar, larger: Grammar) -> tuple[Grammar, tuple[Form, ...]]:
    """`smaller` with the rules of `larger` added, and the start symbols of `larger` there."""
    apart = renamed_apart(smaller, larger)
    both = Grammar(smaller.starts, [*smaller.rules, *apart.rules])
    return both, tuple((start,) for start in apart.starts)


def flaw(
    smaller: Grammar, larger: Grammar, lemmas: Sequence[Lemma], progress: Progress = silent
) -> str | None:
    """Why the lemmas do not show that `larger` has every word of `smaller`, or None if they do."""
    both, targets = side_by_side(smaller, larger)
    for start in smaller.starts:
        if not any(each.form == (start,) and set(each.bounds) <= set(targets) for each in lemmas):
            return f"no lemma puts the start symbol {start} within the other grammar's"
    recogniser = Recogniser(both, progress)
    nullable = {each for each in both.nonterminals if recogniser.derives((each,), ())}
    for number, lemma in enumerate(counting(lemmas, "re-checking", progress), start=1):
        if (reason := _flaw(lemma, lemmas, both, recogniser, nullable)) is not None:
            return f"lemma {number} {reason}"
    return None


def _flaw(
    lemma: Lemma, lemmas: Sequence[Lemma], both: Grammar, plain: Recogniser, nullable: Set[Symbol]
) -> str | None:
    whole, focus = lemma.form, lemma.focus
    cases: list[tuple[Form, set[int]]] = [(whole, set())]  # each with its marked places
    if focus is not None:
        if not (0 <= focus < len(whole) and isinstance(whole[focus], Nonterminal)):
            return "has no nonterminal at its focus"
        cases = [
            (whole[:focus] + body + whole[focus + 1 :], set(range(focus, focus + len(body))))
            for head, body in reversed(both.rules)
            if head == whole[focus]
        ]
    for form, start, stop, parts, number in lemma.steps:
        if not cases or cases[-1][0] != form or not 0 <= start <= stop <= len(form):
            return f"has a step that is out of place, at {show_form(form)}"
        _, marked = cases.pop()
        left, middle, right = form[:start], form[start:stop], form[stop:]
        if number is None:
            sources, derived = (parts, middle) if parts else (lemma.bounds, form)
            if not any(plain.derives(source, derived) for source in sources):
                return f"has a step that the rules do not allow, at {show_form(form)}"
        elif not 0 <= number < len(lemmas) or lemmas[number][:2] != (middle, parts):
            return f"applies a lemma that does not fit {show_form(form)}"
        else:
            used = lemmas[number]
            is_shorter = not nullable >= {*left, *right}
            descends = used.focus is not None and start + used.focus in marked
            if not (is_shorter or used.rank < lemma.rank or (used.rank == lemma.rank and descends)):
                return f"may argue in a circle, at {show_form(form)}"
        for part in reversed(parts):
            moved = {place + len(part) - len(middle) for place in marked if place >= stop}
            cases.append(
                (left + part + right, {place for place in marked if place < start} | moved)
            )
    return f"leaves the case {show_form(cases[-1][0])} open" if cases else None
