"""The rules that completion has so far, each with a context that its two sides share.

Every symbol spells a word, so a step of rewriting substitutes one word for another. A step that
leads out of the language is a counterexample to substitutability, however long the way to it was.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import count
from typing import Self

from distlearn.cancellative.equations import Counterexample, Equation, Sentences
from distlearn.formalisms.short_grammar.system import reduced
from distlearn.words.alphabet import Packed
from distlearn.words.prefixes import common_prefix_length
from distlearn.words.word import Context
from distlearn.work import Budget


class Refuted(Exception):  # noqa: N818
    """Ends a search, from wherever it has met a counterexample."""

    def __init__(self, counterexample: Counterexample) -> None:
        self.counterexample = counterexample


class Presentation:
    """A symbol is a character: a letter, or a new one. No body contains another."""

    def __init__(self, sentences: Sentences, budget: Budget) -> None:
        self.sentences, self.budget = sentences, budget
        self.letters = sentences.alphabet.token_of
        self.head_of: dict[Packed, Packed] = {}
        self.pending: list[Equation] = list(sentences.seeds[1])
        """Equations that the rules do not yet account for."""
        self._steps: dict[Packed, Equation] = {}
        """By their left sides: the rules, and what stands for each symbol that was removed."""
        self._removed: dict[int, Packed] = {}
        self._spelling: dict[int, Packed] = {}
        self._unused = (each for each in map(chr, count(ord("A"))) if each not in self.letters)

    def copy(self) -> Self:
        """One to experiment on."""
        twin = copy(self)
        twin.head_of, twin.pending = dict(self.head_of), list(self.pending)
        twin._steps, twin._removed = dict(self._steps), dict(self._removed)
        return twin

    @property
    def symbols(self) -> list[Packed]:
        """The letters that remain, and the new symbols in use."""
        letters = (each for each in self.letters if ord(each) not in self._removed)
        return list(dict.fromkeys((*letters, *self.head_of.values())))

    def spell(self, form: Packed) -> Packed:
        """The word that a form stands for."""
        return form.translate(self._spelling)

    def reduce(self, form: Packed) -> Packed:
        """Rewrite until no rule applies."""
        self.budget.spend(1 + len(self.head_of) // 4)
        return reduced(form.translate(self._removed), self.head_of)

    def are_alike(self, left: Packed, right: Packed) -> bool:
        """Whether the two forms spell words of one long type."""
        u, v, sentences = self.spell(left), self.spell(right), self.sentences
        return sentences.is_long(min(u, v, key=len)) and sentences.type_of(u) == sentences.type_of(
            v
        )

    def simplified(self, equation: Equation, *, checks: bool = True) -> Equation | None:
        """Reduce both sides, and move what they have in common into the context. None if trivial.

        Without `checks` the result has the right sides, but perhaps a false context.
        """
        sides, (before, after) = equation[:2], equation[2:]
        left, right = map(self.reduce, sides)
        if left == right:
            return None
        if checks:
            self.require_words((left, right), before, after, sides)
        start = common_prefix_length(left, right)
        while start and not self.are_alike(left[start:], right[start:]):
            start -= 1
        before, left, right = before + self.spell(left[:start]), left[start:], right[start:]
        end = common_prefix_length(left[::-1], right[::-1])
        while end and not self.are_alike(left[:-end], right[:-end]):
            end -= 1
        if end:
            after, left, right = self.spell(left[-end:]) + after, left[:-end], right[:-end]
        # The right side is the better head: short, and a letter if possible.
        right, left = sorted((left, right), key=lambda f: (len(f), f not in self.letters, f))
        return Equation(left, right, before, after)

    def require_words(
        self, forms: Sequence[Packed], before: Packed, after: Packed, sources: Sequence[Packed]
    ) -> None:
        """Raise `Refuted` unless the forms fit the context. Steps from the `sources` show why."""

        def fit(forms: Sequence[Packed]) -> list[bool]:
            words = [before + self.spell(form) + after for form in forms]
            return self.sentences.are_words(words, self.budget)

        if all(fit(forms)):
            return
        waiting, seen = list(sources), set(sources)
        while waiting:
            steps = list(self._steps_on(form := waiting.pop()))
            results = [left + step.right + right for left, step, right in steps]
            fitted, *fitting = fit([form, *results])
            for (left, step, right), fits in zip(steps, fitting, strict=True):
                if fits != fitted:
                    u, v = (step.left, step.right) if fitted else (step.right, step.left)
                    words = (u, v, step.before, step.after, before + left, right + after)
                    w = [self.sentences.alphabet.unpack(self.spell(each)) for each in words]
                    raise Refuted(Counterexample(w[0], w[1], Context(*w[2:4]), Context(*w[4:])))
            waiting += [each for each in results if each not in seen]
            seen.update(results)
        raise AssertionError("the steps lead from a word to a form outside the language")

    def enter(self, equation: Equation) -> None:
        """Make a rule of a simplified equation, with a new symbol if both sides are long."""
        left, right, before, after = equation
        if len(right) > 1:
            symbol = next(self._unused)
            self._spelling[ord(symbol)] = min(map(self.spell, (right, left)), key=len)
            self.pending.append(Equation(left, symbol, before, after))
            self.enter(Equation(right, symbol, before, after))
        elif len(left) == 1:
            self._remove(equation)
        else:
            self._withdraw(left)
            self.head_of[left], self._steps[left] = right, equation

    def eliminate(self, body: Packed) -> None:
        """Write this body for its head everywhere."""
        rule = self._steps.pop(body)
        self._remove(rule._replace(left=self.head_of.pop(body), right=body))

    def _remove(self, equation: Equation) -> None:
        symbol, form = equation[:2]
        self._removed = {code: old.replace(symbol, form) for code, old in self._removed.items()}
        self._removed[ord(symbol)], self._steps[symbol] = form, equation
        self._withdraw(symbol)

    def _withdraw(self, piece: Packed) -> None:
        """Turn the rules that mention `piece` back into equations."""
        self.budget.spend(1 + len(self.head_of) // 4)
        for body in [body for body, head in self.head_of.items() if piece in body or piece == head]:
            del self.head_of[body]
            self.pending.append(self._steps.pop(body))

    def _steps_on(self, form: Packed) -> Iterator[tuple[Packed, Equation, Packed]]:
        """Each step that applies, between what precedes and what follows its left side."""
        self.budget.spend(len(self._steps))
        for left, step in self._steps.items():
            at = -1
            while (at := form.find(left, at + 1)) >= 0:
                yield form[:at], step, form[at + len(left) :]
