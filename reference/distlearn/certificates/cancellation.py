"""The conditions under which the language of a reduction system is k,l-substitutable.

The *type* of a word is its first k letters and its last l, or all of a shorter word. A non-empty
word of at least k + l letters is *long*. Forms have types too, which h and the rules must keep.

Theorem. Let each symbol be live, let the axioms be irreducible and of different types, and let:

1. the two reducts of each live overlap of two bodies have one normal form;
2. no two irreducible forms x and y of one long type make Xx and Xy live, with one normal form;
3. the mirror image of 2 hold.

Then the language is k,l-substitutable.

Proof. By 1 and induction on length, a form that reduces to an axiom still does after any step, and
each live form has one normal form. Let lur and lvr be words, with u and v of one long type. The two
words have one type, so they reduce to one axiom. By 2 and 3 the symbols of h(l) and h(r) cancel one
at a time, so h(u) and h(v) have one normal form. Then u and v have the same contexts.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, product

from distlearn.certificates.reduction_system import Form, ReductionSystem, steps
from distlearn.words.word import Word, show
from distlearn.work import Budget


def flaw(system: ReductionSystem, budget: Budget | None = None) -> str | None:
    """The first condition that fails, or None. It raises `LimitError` on a huge system."""
    budget = budget or steps()
    flaws = chain(
        _malformed(system),
        (f"{each} is not live" for each in system.symbols if not system.is_live((each,), budget)),
        _overlaps(system, budget),
        _uncancelled(system, "left", budget),
        _uncancelled(mirrored(system), "right", budget),
    )
    return next(flaws, None)


def mirrored(system: ReductionSystem) -> ReductionSystem:
    """The system of the reversed language."""
    return ReductionSystem(
        {body[::-1]: head for body, head in system.rules.items()},
        tuple(axiom[::-1] for axiom in system.axioms),
        {token: image[::-1] for token, image in system.morphism.items()},
        system.l,
        system.k,
        {symbol: word[::-1] for symbol, word in system.types.items()},
    )


def _malformed(system: ReductionSystem) -> Iterator[str]:
    if min(system.k, system.l) < 0:
        yield "k and l cannot be negative"
    if any(len(body) < 2 for body in system.rules):
        yield "a rule has a body of fewer than two symbols"
    if not all((*system.axioms, *system.morphism.values())):
        yield "an axiom or the image of a letter is empty"
    if system.k + system.l and not all(map(system.types.get, system.symbols)):
        yield "a symbol has no type"
    for token, image in system.morphism.items():
        if type_of(system, image) != _ends(system, (token,)):
            yield f"the image of {token} has another type"
    for body, head in system.rules.items():
        if type_of(system, body) != type_of(system, [head]):
            yield f"the rule {show(body)} → {head} changes the type"
    if len({type_of(system, axiom) for axiom in system.axioms}) < len(system.axioms):
        yield "two axioms have one type"
    if any(system.normal_form(axiom) != axiom for axiom in system.axioms):
        yield "an axiom is reducible"


def _overlaps(system: ReductionSystem, budget: Budget) -> Iterator[str]:
    """Condition 1. The second body starts within the first, and may also end within it."""
    for (first, first_head), (second, second_head) in product(system.rules.items(), repeat=2):
        budget.spend(len(first))
        for start, symbol in enumerate(first):
            if symbol != second[0]:
                continue
            budget.spend(len(first) + len(second))
            form, end = first + second[len(first) - start :], start + len(second)
            if form[start:end] == second:
                one = system.normal_form((first_head, *form[len(first) :]))
                other = system.normal_form((*form[:start], second_head, *form[end:]))
                if one != other and system.is_live(form, budget):
                    yield f"the live form {show(form)} reduces to {show(one)} and to {show(other)}"


def quotients(system: ReductionSystem, budget: Budget) -> Iterator[tuple[str, Form, str]]:
    """Each X, p and A such that p is irreducible and Xp reduces to A. They end if 2 holds.

    As p is irreducible, each step starts at the left end.
    """
    tails = defaultdict(list)
    for body, head in system.rules.items():
        tails[body[0]].append((body[1:], head))
    found: list[tuple[str, Form, str]] = [(symbol, (), symbol) for symbol in system.symbols]
    seen = set(found)
    for first, taken, symbol in found:
        yield first, taken, symbol
        for tail, head in tails[symbol]:
            budget.spend(len(longer := taken + tail))
            if system.normal_form(longer) == longer and (first, longer, head) not in seen:
                seen.add((first, longer, head))
                found.append((first, longer, head))


def _uncancelled(system: ReductionSystem, side: str, budget: Budget) -> Iterator[str]:
    """Condition 2. If Xx and Xy reduce to As, then x = ps and y = qs, where Xp and Xq reduce to A.

    So it is enough to try each such p and q, with the shortest s that make ps and qs long.
    """
    earlier: defaultdict[tuple[str, str], list[Form]] = defaultdict(list)
    for first, p, head in quotients(system, budget):
        for q in earlier[first, head]:
            rests: list[Form] = [()]
            for rest in rests:
                x, y = p + rest, q + rest
                budget.spend(len(x) + len(y))
                if system.normal_form(x) != x or system.normal_form(y) != y:
                    continue
                if not (_is_long(system, x) and _is_long(system, y)):
                    budget.spend(len(system.symbols) * (1 + len(rest)))
                    rests += [(*rest, symbol) for symbol in system.symbols]
                elif type_of(system, x) == type_of(system, y) and system.is_live(
                    (head, *rest), budget
                ):
                    x, y = (x, y) if side == "left" else (x[::-1], y[::-1])
                    yield f"{first} does not cancel on the {side} of {show(x)} and {show(y)}"
        earlier[first, head].append(p)


def _ends(system: ReductionSystem, word: Word) -> Word:
    k, l = system.k, system.l
    return word if len(word) < k + l else word[:k] + word[len(word) - l :]


def type_of(system: ReductionSystem, form: Iterable[str]) -> Word:
    """The type of every word that reduces to the form."""
    return _ends(system, tuple(chain.from_iterable(system.types.get(each, ()) for each in form)))


def _is_long(system: ReductionSystem, form: Form) -> bool:
    return bool(form) and len(type_of(system, form)) == system.k + system.l
