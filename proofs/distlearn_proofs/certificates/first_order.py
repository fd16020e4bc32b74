"""First-order formulas about a monoid and some of its subsets, and their SMT-LIB text.

Plain code evaluates any of them in a `FiniteModel`, a monoid with subsets and named elements.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import product

SETS = ("part", "L", "K", "D", "E")
"""The images of the substrings that count, of two languages, and of two samples."""
RELATIONS = ("derives", "alike")
"""That a substring's nonterminal derives a word, and that two substrings have the same ends."""


@dataclass(frozen=True)
class Expression:
    """A term or a formula. A name without operands is `e` or a variable."""

    operator: str
    operands: tuple["Expression", ...] = ()

    def __mul__(self, other: "Expression") -> "Expression":
        return Expression("times", (self, other))

    def __and__(self, other: "Expression") -> "Expression":
        return Expression("and", (self, other))

    def __or__(self, other: "Expression") -> "Expression":
        return Expression("or", (self, other))

    def __invert__(self) -> "Expression":
        return Expression("not", (self,))

    def implies(self, other: "Expression") -> "Expression":
        """Material implication."""
        return Expression("=>", (self, other))

    def equals(self, other: "Expression") -> "Expression":
        """Equality of terms, or equivalence of formulas."""
        return Expression("=", (self, other))

    def within(self, name: str) -> "Expression":
        """Membership in one of the `SETS`."""
        return Expression(name, (self,))

    def symbols(self) -> Iterator[str]:
        """Each operator, and each variable where it is free."""
        yield self.operator
        bound = {each.operator for each in self.operands[:-1] if self.operator in _QUANTIFIERS}
        yield from (name for each in self.operands for name in each.symbols() if name not in bound)

    def text(self, elements: Sequence[str] = ()) -> str:
        """In SMT-LIB. Given all the elements, a quantifier is written out as its instances."""
        operands = [each.text(elements) for each in self.operands]
        if self.operator not in _QUANTIFIERS:
            return f"({self.operator} {' '.join(operands)})" if operands else self.operator
        *bound, body = operands
        if not elements:
            return f"({self.operator} ({' '.join(f'({each} M)' for each in bound)}) {body})"
        instances = (
            f"(let ({' '.join(map('({} {})'.format, bound, values))}) {body})"
            for values in product(elements, repeat=len(bound))
        )
        join = "and true" if self.operator == "forall" else "or false"
        return f"({join} {' '.join(instances)})"


_QUANTIFIERS = ("forall", "exists")
UNIT = Expression("e")
OPERATORS = frozenset(
    {"e", "times", "reverse", "and", "or", "not", "=>", "=", *_QUANTIFIERS, *SETS, *RELATIONS}
)


def variables(names: str) -> tuple[Expression, ...]:
    """One for each name between spaces.

    >>> u, v = variables("u v")
    >>> print(for_all((u,), (u * v).within("L")).text())
    (forall ((u M)) (L (times u v)))
    """
    return tuple(map(Expression, names.split()))


def for_all(bound: tuple[Expression, ...], body: Expression) -> Expression:
    """The universal quantifier."""
    return Expression("forall", (*bound, body))


def exists(bound: tuple[Expression, ...], body: Expression) -> Expression:
    """The existential quantifier."""
    return Expression("exists", (*bound, body))


def reverse(term: Expression) -> Expression:
    """The mirror image."""
    return Expression("reverse", (term,))


def monoid(*, with_reversal: bool) -> Expression:
    """What holds of Σ*, and of its images, whether or not ε counts as a substring."""
    x, y, z = variables("x y z")
    laws = [
        for_all((x, y, z), ((x * y) * z).equals(x * (y * z))),
        for_all((x,), (UNIT * x).equals(x) & (x * UNIT).equals(x)),
        for_all((x,), x.equals(UNIT) | x.within("part")),
        for_all((x, y), (x.within("part") & y.within("part")).implies((x * y).within("part"))),
    ]
    if with_reversal:
        laws += [
            for_all((x, y), reverse(x * y).equals(reverse(y) * reverse(x))),
            for_all((x,), reverse(reverse(x)).equals(x)),
            for_all((x,), reverse(x).within("part").equals(x.within("part"))),
        ]
    return reduce(Expression.__and__, laws)


@dataclass(frozen=True)
class FiniteModel:
    """Elements are 0, 1, …, and 0 is the unit.

    Take a letter for each element of `part`: a subset is then the image of a regular language.
    """

    times: tuple[tuple[int, ...], ...]
    reverse: tuple[int, ...]
    """Empty if the lemma does not speak of reversal."""
    sets: tuple[tuple[str, tuple[int, ...]], ...]
    named: tuple[tuple[str, int], ...]
    related: tuple[tuple[str, int, int], ...] = ()
    """Each pair of elements that is in one of the `RELATIONS`, after its name."""

    def satisfies(self, formula: Expression) -> bool:
        """Tarski's definition of truth."""
        return bool(self._value(formula, {**dict(self.named), "e": 0}))

    def _value(self, expression: Expression, scope: Mapping[str, int]) -> int:
        operator, operands = expression.operator, expression.operands
        if operator in ("forall", "exists"):
            names = [each.operator for each in operands[:-1]]
            cases = (
                self._value(operands[-1], {**scope, **dict(zip(names, values, strict=True))})
                for values in product(range(len(self.times)), repeat=len(names))
            )
            return all(cases) if operator == "forall" else any(cases)
        match operator, [self._value(each, scope) for each in operands]:
            case name, []:
                return scope[name]
            case "times", [left, right]:
                return self.times[left][right]
            case "reverse", [element]:
                return self.reverse[element]
            case "not", [value]:
                return not value
            case "and", values:
                return all(values)
            case "or", values:
                return any(values)
            case "=>", [premise, conclusion]:
                return not premise or conclusion
            case "=", [left, right]:
                return left == right
            case name, [left, right]:
                return (name, left, right) in self.related
            case name, values:
                return values[0] in dict(self.sets)[name]

    def to_data(self) -> dict[str, object]:
        """The multiplication table by rows, and the meaning of each other symbol."""
        return {
            "times": list(map(list, self.times)),
            "reverse": list(self.reverse),
            "sets": {name: list(members) for name, members in self.sets},
            "named": dict(self.named),
            **({"related": list(map(list, self.related))} if self.related else {}),
        }

    def __str__(self) -> str:
        rows = " / ".join(" ".join(map(str, row)) for row in self.times)
        meanings = [f"{name} = {{{', '.join(map(str, members))}}}" for name, members in self.sets]
        meanings += [f"{name} = {element}" for name, element in self.named]
        meanings += [f"reverse = {' '.join(map(str, self.reverse))}"] * bool(self.reverse)
        meanings += [f"{name}({left}, {right})" for name, left, right in self.related]
        return f"  the monoid with unit 0 and the table {rows}\n  {', '.join(meanings)}"
