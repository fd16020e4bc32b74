"""Showing that the literal grammar derives all that a completed one does, without building it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, product, takewhile
from math import prod
from typing import TypeAlias

from distlearn.formalisms.short_grammar.completed import Completed
from distlearn.graphs import Classes
from distlearn.words.alphabet import Packed

Form: TypeAlias = tuple[Packed, ...]
"""A sentential form of the literal grammar: a sequence of classes, each by its name."""

_MOST_COMBINATIONS = 5000
_COMBINATIONS_PER_TOKEN = 4
_MOST_MEMBERS = 200
_STEPS_PER_TOKEN = 20
_SPARE_STEPS = 20_000


class _Forms(dict[Form, None]):
    """A set of forms in the order of their arrival, with a list of those that are one class."""

    def __init__(self, forms: Iterable[Form] = ()) -> None:
        self.names: list[Packed] = []
        for form in forms:
            self.add(form)

    def add(self, form: Form) -> None:
        if len(form) == 1 and form not in self:
            self.names.append(form[0])
        self[form] = None


def is_derivable(completed: Completed, sample: Sequence[Packed], classes: Classes[Packed]) -> bool:
    """Whether a certificate of inclusion is found. False proves nothing.

    The certificate maps each symbol to a few forms of the literal grammar. For each rule, every
    choice of forms for the body must be derived by some form of the head. For each axiom, every
    choice must be derived by a start class.
    """
    name_of, members = classes.name_of, classes.members
    lengths = cache(lambda name: sorted(set(map(len, members.get(name, [name])))))

    tokens = sum(map(len, sample))
    steps_left = _SPARE_STEPS + _STEPS_PER_TOKEN * tokens

    def splits_as(word: Packed, form: Form) -> bool:
        nonlocal steps_left
        reached = {0}
        for name in form:
            steps_left -= 4 + len(reached) * len(lengths(name))
            reached = {
                start + length
                for start in reached
                for length in lengths(name)
                if start + length <= len(word)
                if name_of.get(piece := word[start : start + length], piece) == name
            }
            if not reached:
                return False
        return len(word) in reached

    @cache
    def beginning(name: Packed, first: Packed) -> list[Packed]:
        """The least members of a class, without those that cannot begin with the class `first`."""
        least = members.get(name, [name])[:_MOST_MEMBERS]
        if lengths(first) != [1]:
            return least
        return [word for word in least if name_of.get(word[0], word[0]) == first]

    def any_derives(sources: _Forms, form: Form) -> bool:
        """⌈u₁…uₙ⌉ ⇒* ⌈u₁⌉…⌈uₙ⌉, for any member u₁…uₙ of the class."""
        if form in sources or (name_of.get("".join(form)),) in sources:
            return True
        words = (word for name in sources.names for word in beginning(name, form[0]))
        return any(splits_as(word, form) for word in takewhile(lambda _: steps_left > 0, words))

    images: defaultdict[Packed, _Forms] = defaultdict(_Forms)
    for symbol, letters in completed.letters.items():
        images[symbol] = _Forms((name_of.get(each, each),) for each in letters)
    most_combinations = min(_MOST_COMBINATIONS, _COMBINATIONS_PER_TOKEN * tokens)
    tried: set[tuple[Packed, Form]] = set()

    def combinations(body: Packed) -> list[Form] | None:
        choices = [images[symbol] for symbol in body]
        if len(tried) + prod(map(len, choices)) > most_combinations:
            return None
        return [tuple(chain.from_iterable(choice)) for choice in product(*choices)]

    longest = max(map(len, sample))
    growing = True
    while growing:
        growing = False
        for head, bodies in completed.bodies.items():
            for body in bodies:
                if (forms := combinations(body)) is None:
                    return False
                for form in forms:
                    if (head, form) not in tried and not any_derives(images[head], form):
                        if len(form) > longest or steps_left <= 0:
                            return False
                        name = name_of.get("".join(form))
                        images[head].add(form if name is None else (name,))
                        growing = True
                    tried.add((head, form))
    starts = _Forms((name_of.get(word, word),) for word in sample)
    return all(
        (forms := combinations(axiom)) is not None and all(any_derives(starts, f) for f in forms)
        for axiom in completed.axioms
    )
