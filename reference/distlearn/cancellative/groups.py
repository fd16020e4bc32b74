"""A reduction system from the group in which a grammar's equations hold.

The words that a morphism into a group sends to one element are a substitutable language. Solve the
equations for one letter after another (Tietze transformations). If none is left, the group is free
on the other letters, and its word problem is a reduction system. The images have inverses in them,
which spell no word, so completion cannot find them.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import TypeAlias

from distlearn.cancellative.equations import Sentences
from distlearn.certificates.reduction_system import Form, ReductionSystem
from distlearn.work import Budget

_Element: TypeAlias = tuple[int, ...]
"""A product of generators 1, 2, …, in which -n is the inverse of n."""


def group_system(sentences: Sentences, budget: Budget) -> ReductionSystem | None:
    """None if the group is not seen to be free. The system may have too many words."""
    [axiom], equations = sentences.seeds
    tokens = sentences.alphabet.tokens
    number = {letter: n for n, letter in enumerate(sentences.alphabet.token_of, 1)}
    images: list[_Element] = [(n,) for n in number.values()]
    images.append(tuple(map(number.__getitem__, axiom)))
    relators = [
        (*map(number.__getitem__, left), *_inverse(map(number.__getitem__, right)))
        for left, right, _, _ in equations
    ]
    while relators := sorted(filter(None, map(_shortest_conjugate, relators)), key=len):
        budget.spend(sum(map(len, chain(relators, images))))
        if (solution := _solved(relators)) is None:
            return None
        relators = [_substituted(each, *solution) for each in relators]
        images = [_substituted(each, *solution) for each in images]

    # The identity is longer than any token that might be mistaken for it.
    identity = "1" + "′" * max((len(each) for each in tokens if each[0] == "1"), default=0)
    generators = sorted({abs(n) for image in images for n in image})
    name = {n: tokens[n - 1] for n in generators} | {-n: f"{tokens[n - 1]}⁻¹" for n in generators}
    rules: dict[Form, str] = {(identity, identity): identity}
    for n, symbol in name.items():
        rules |= {(symbol, name[-n]): identity, (identity, symbol): symbol}
        rules[symbol, identity] = symbol
    *forms, last = (tuple(map(name.__getitem__, image)) or (identity,) for image in images)
    return ReductionSystem(rules, (last,), dict(zip(tokens, forms, strict=True)))


def _solved(relators: list[_Element]) -> tuple[int, _Element] | None:
    """A generator that some relator has only once, and its value."""
    for relator in relators:
        counts = Counter(map(abs, relator))
        for at, n in reversed(list(enumerate(relator))):
            if counts[abs(n)] == 1:
                return n, _inverse(relator[at + 1 :] + relator[:at])
    return None


def _inverse(element: Iterable[int]) -> _Element:
    return tuple(-n for n in element)[::-1]


def _substituted(element: _Element, generator: int, value: _Element) -> _Element:
    values = {generator: value, -generator: _inverse(value)}
    return _reduced(chain.from_iterable(values.get(n, (n,)) for n in element))


def _reduced(element: Iterable[int]) -> _Element:
    done: list[int] = []
    for n in element:
        if done and done[-1] == -n:
            done.pop()
        else:
            done.append(n)
    return tuple(done)


def _shortest_conjugate(relator: _Element) -> _Element:
    relator = _reduced(relator)
    while relator and relator[0] == -relator[-1]:
        relator = relator[1:-1]
    return relator
