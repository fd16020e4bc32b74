"""A reduction system from the group in which a grammar's equations hold.

The words that a morphism into a group sends to one element are a substitutable language. Solve the
equations for one letter after another (Tietze transformations). If only powers of single letters
are left, the group is a free product of cyclic groups, and its word problem is a reduction system.
The images have inverses in them, which spell no word, so completion cannot find them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import TypeAlias

from distlearn.cancellative.equations import Sentences
from distlearn.certificates.reduction_system import Form, ReductionSystem
from distlearn.work import Budget

_Element: TypeAlias = tuple[int, ...]
"""A product of generators 1, 2, …, in which -n is the inverse of n."""

_IDENTITY = "1"
_LARGEST_ORDER = 12


def group_system(sentences: Sentences, budget: Budget) -> ReductionSystem | None:
    """None if the group is not seen to be such a product. The system may have too many words."""
    [axiom], equations = sentences.seeds
    number = {letter: n for n, letter in enumerate(sentences.alphabet.token_of, 1)}
    images = {letter: (n,) for letter, n in number.items()}
    relators = [
        (*map(number.__getitem__, left), *_inverse(map(number.__getitem__, right)))
        for left, right, _, _ in equations
    ]
    while True:
        relators = sorted(set(filter(None, map(_cyclic, relators))), key=lambda r: (len(r), r))
        budget.spend(sum(map(len, chain(relators, images.values()))))
        if (change := _solved(relators) or _shortening(relators, budget)) is not None:
            relators = [_substituted(each, *change) for each in relators]
            images = {letter: _substituted(image, *change) for letter, image in images.items()}
        elif not _shorten_by_another(relators, budget):
            break
    orders = {abs(each[0]): len(each) for each in relators}
    if len(orders) < len(relators) or any(
        len(set(r)) > 1 or len(r) > _LARGEST_ORDER for r in relators
    ):
        return None
    factors = {abs(n): orders.get(abs(n), 0) for image in images.values() for n in image}

    def symbol(generator: int, power: int) -> str:
        power = power % order if (order := factors[generator]) else power
        return f"g{generator}" + ("" if power == 1 else f"^{power}") if power else _IDENTITY

    rules: dict[Form, str] = {(_IDENTITY, _IDENTITY): _IDENTITY}
    for n, order in sorted(factors.items()):
        for i, j in product(range(order) if order else (0, 1, -1), repeat=2):
            if order or abs(i + j) < 2:
                rules[symbol(n, i), symbol(n, j)] = symbol(n, i + j)
    normal_form = ReductionSystem(rules, (), {}).normal_form

    def form(element: Iterable[int]) -> Form:
        return normal_form(symbol(abs(n), n // abs(n)) for n in element) or (_IDENTITY,)

    return ReductionSystem(
        rules,
        (form(chain.from_iterable(map(images.__getitem__, axiom))),),
        {token: form(images[letter]) for letter, token in sentences.alphabet.token_of.items()},
    )


def _solved(relators: list[_Element]) -> tuple[int, _Element] | None:
    """A generator that some relator has only once, and its value."""
    for relator in relators:
        counts = Counter(map(abs, relator))
        for at, n in reversed(list(enumerate(relator))):
            if counts[abs(n)] == 1:
                return n, _inverse(relator[at + 1 :] + relator[:at])
    return None


def _shortening(relators: list[_Element], budget: Budget) -> tuple[int, _Element] | None:
    """A change of generators x ↦ xy that shortens the relators (a Nielsen transformation)."""
    total = sum(map(len, relators))
    for x, y in sorted(
        {
            (r[at - 1], -r[at])
            for each in relators
            for r in (each, _inverse(each))
            for at in range(len(r))
        }
    ):
        budget.spend(total)
        if (
            abs(x) != abs(y)
            and sum(len(_cyclic(_substituted(r, x, (x, y)))) for r in relators) < total
        ):
            return x, (x, y)
    return None


def _shorten_by_another(relators: list[_Element], budget: Budget) -> bool:
    """Multiply one relator by a conjugate of another, if that makes it shorter."""
    for at, relator in enumerate(relators):
        for other in relators[:at]:
            for first, second in product(
                _rotations(relator), (*_rotations(other), *_rotations(_inverse(other)))
            ):
                budget.spend(1 + len(relator) // 4)
                if first[-1] == -second[0] and len(shorter := _cyclic(first + second)) < len(
                    relator
                ):
                    relators[at] = shorter
                    return True
    return False


def _rotations(element: _Element) -> Iterator[_Element]:
    return (element[at:] + element[:at] for at in range(len(element)))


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


def _cyclic(relator: _Element) -> _Element:
    """A shortest conjugate."""
    relator = _reduced(relator)
    while relator and relator[0] == -relator[-1]:
        relator = relator[1:-1]
    return relator
