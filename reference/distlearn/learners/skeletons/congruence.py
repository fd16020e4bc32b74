"""Congruence closure (Downey, Sethi and Tarjan 1980), kept up as equations are added."""

from collections import defaultdict
from functools import partial
from typing import TypeAlias

from distlearn.graphs import representative

Key: TypeAlias = tuple[int, ...]


class Congruence:
    """Numbered unknowns, and one function of them: keys that become equal have equal values."""

    def __init__(self) -> None:
        self._merged_into: list[int] = []
        self.find = partial(representative, self._merged_into)
        """The unknown that now stands for this one's class."""
        self._value: dict[Key, int] = {}
        self._keys_with: defaultdict[int, list[Key]] = defaultdict(list)

    def new(self) -> int:
        """An unknown that equals no other."""
        self._merged_into.append(unknown := len(self._merged_into))
        return unknown

    def value(self, *key: int) -> int:
        """The function's value here, which is a new unknown if it had none."""
        key = tuple(map(self.find, key))
        if (value := self._value.get(key)) is None:
            self.define(key, value := self.new())
        return value

    def define(self, key: Key, value: int) -> None:
        """Add the equation that the function has this value here."""
        key = tuple(map(self.find, key))
        if key in self._value:
            self.merge(self._value[key], value)
            return
        self._value[key] = value
        for unknown in key:
            self._keys_with[unknown].append(key)

    def merge(self, first: int, second: int) -> None:
        """Make these equal, with all that follows. The class in fewer keys is renamed."""
        find, values, keys_with = self.find, self._value, self._keys_with
        pending = [(first, second)]
        while pending:
            kept, lost = map(find, pending.pop())
            if kept == lost:
                continue
            if len(keys_with[kept]) < len(keys_with[lost]):
                kept, lost = lost, kept
            self._merged_into[lost] = kept
            for old in keys_with.pop(lost):
                if (value := values.pop(old, None)) is None:
                    continue
                if (key := tuple(map(find, old))) in values:
                    pending.append((values[key], value))
                else:
                    values[key] = value
                    for unknown in key:
                        keys_with[unknown].append(key)
