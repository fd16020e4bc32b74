"""Knuth–Bendix completion with cancellation, into rules that each end in one symbol."""

from itertools import count

from distlearn.cancellative.consequences import Consequence, as_equation, consequences
from distlearn.cancellative.equations import Equation
from distlearn.cancellative.presentation import Presentation
from distlearn.certificates.reduction_system import Form, ReductionSystem
from distlearn.languages.tidying import nth_name
from distlearn.words.alphabet import Packed


class Completion:
    """With `splits_letters`, a letter may be written as a longer form, as a new symbol always may.

    That gives a longer morphism, which a language with infinitely many primes needs.
    """

    def __init__(self, system: Presentation, *, splits_letters: bool) -> None:
        self.system = system
        self._splittable = set(system.letters if splits_letters else ())

    def run(self) -> None:
        """Return once no equation is missing. That may be never, so the budget can end it."""
        while True:
            _settle(self.system, names=True)
            if self._eliminate_composite():
                continue
            if not (missing := consequences(self.system)):
                return
            self._enter_shortest(missing)

    def _enter_shortest(self, missing: list[Consequence]) -> None:
        """Enter the short equations that need no new symbol, or else the very shortest."""
        system, entered = self.system, False
        missing.sort(key=lambda each: _size(system, each.left, each.right))
        limit = 2 * _size(system, missing[0].left, missing[0].right)
        for each in missing:
            if _size(system, each.left, each.right) > limit:
                break
            sides = system.simplified(Equation(each.left, each.right, "", ""), checks=False)
            if sides is not None and len(sides.right) == 1:
                system.pending.append(as_equation(system, each))
                entered = True
        if not entered:
            system.pending.append(as_equation(system, missing[0]))

    def _eliminate_composite(self) -> bool:
        """Remove a symbol that is the product of others, if no new symbol must take its place."""
        system = self.system
        shortest: dict[Packed, Packed] = {}
        for body in sorted(system.head_of, key=len):
            if (head := system.head_of[body]) not in body:
                shortest.setdefault(head, body)
            elif head in body[1:-1]:
                # Its rule would pass to a part of it, which would be split in turn, for ever.
                self._splittable.discard(head)
        for head, body in shortest.items():
            is_letter = head in system.letters
            if is_letter and head not in self._splittable:
                continue
            trial = system.copy()
            trial.eliminate(body)
            _settle(trial, names=False)
            if is_letter or not trial.pending:
                self.system = trial
                return True
        return False


def _size(system: Presentation, left: Packed, right: Packed) -> int:
    return len(system.spell(left + right))


def _settle(system: Presentation, *, names: bool) -> None:
    """Enter the pending equations, shortest first. Those that need a new symbol come last."""
    while True:
        waiting, system.pending = system.pending, []
        waiting.sort(key=lambda each: _size(system, each.left, each.right))
        entered = False
        for equation in filter(None, map(system.simplified, waiting)):
            if len(equation.right) == 1:
                system.enter(equation)
                entered = True
            else:
                system.pending.append(equation)
        if not entered:
            if not (names and system.pending):
                return
            system.enter(system.pending.pop(0))


def read_off(system: Presentation) -> ReductionSystem:
    """The rules, with each letter's symbol named after it and the others as nonterminals are."""
    sentences, names = system.sentences, dict(system.letters)
    fresh = (name for n in count(1) if (name := nth_name(n).name) not in sentences.alphabet.tokens)

    def named(form: Packed) -> Form:
        return tuple(names.get(each) or names.setdefault(each, next(fresh)) for each in form)

    rules = sorted(system.head_of.items(), key=lambda rule: (len(rule[0]), rule))
    typed = system.symbols if sentences.k + sentences.l else ()
    return ReductionSystem(
        {named(body): named(head)[0] for body, head in rules},
        tuple(named(system.reduce(word)) for word in sentences.seeds[0]),
        {token: named(system.reduce(letter)) for letter, token in system.letters.items()},
        sentences.k,
        sentences.l,
        {named(each)[0]: sentences.type_of(system.spell(each)) for each in typed},
    )
