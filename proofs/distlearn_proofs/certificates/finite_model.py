"""A finite monoid with subsets and named elements, in which plain code evaluates any formula."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from distlearn_proofs.certificates.first_order import Expression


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

    def satisfies(self, formula: Expression) -> bool:
        """Tarski's definition of truth."""
        return bool(self._value(formula, {"e": 0, **dict(self.named)}))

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
            case name, values:
                return values[0] in dict(self.sets)[name]

    def to_data(self) -> dict[str, object]:
        """The multiplication table by rows, and the meaning of each other symbol."""
        return {
            "times": list(map(list, self.times)),
            "reverse": list(self.reverse),
            "sets": {name: list(members) for name, members in self.sets},
            "named": dict(self.named),
        }

    def __str__(self) -> str:
        rows = " / ".join(" ".join(map(str, row)) for row in self.times)
        meanings = [f"{name} = {{{', '.join(map(str, members))}}}" for name, members in self.sets]
        meanings += [f"{name} = {element}" for name, element in self.named]
        meanings += [f"reverse = {' '.join(map(str, self.reverse))}"] * bool(self.reverse)
        return f"  the monoid with unit 0 and the table {rows}\n  {', '.join(meanings)}"
