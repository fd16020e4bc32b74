"""Parsing sentential forms, by letting each nonterminal derive a letter that stands for it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from distlearn.context_free.acyclic_form import acyclic_form
from distlearn.context_free.binary_form import binary_form
from distlearn.context_free.chart import Chart, fill_chart
from distlearn.context_free.forest import Forest
from distlearn.context_free.grammar import Grammar
from distlearn.context_free.inclusion import Derivation, Form
from distlearn.context_free.rules import Rule, Symbol
from distlearn.languages.nonterminal import Nonterminal
from distlearn.words.alphabet import Packed
from distlearn.words.word import Token
from distlearn.work import Budget

_TOP = Nonterminal("top")  # every other name here is one character


class SententialForms:
    """Forms are packed, one character to a symbol. Each chart cell costs a step of the budget."""

    def __init__(self, grammar: Grammar, tokens: Iterable[Token], budget: Budget) -> None:
        self._symbols: list[Symbol] = [*grammar.nonterminals, *sorted({*grammar.alphabet, *tokens})]
        self._letter_of = {symbol: chr(index) for index, symbol in enumerate(self._symbols)}
        self.budget, self._progress = budget, budget.progress
        self.starts = [self.pack([start]) for start in grammar.starts]
        names = [self.pack([each]) for each in grammar.nonterminals]
        self._inner: dict[Packed, Symbol] = {name: Nonterminal(name) for name in names}
        self._index_of = {
            Rule(Nonterminal(self.pack([head])), self._body(self.pack(body))): index
            for index, (head, body) in enumerate(grammar.rules)
        }
        self._rules = (*self._index_of, *(Rule(Nonterminal(name), (name,)) for name in names))
        binary = binary_form((), self._rules)
        self._form = acyclic_form(binary)
        numbers = {str(symbol): number for symbol, number in binary.numbers.items()}
        numbers.update({name: binary.numbers[Nonterminal(name)] for name in names})
        self._number = {name: self._form.symbol_of[number] for name, number in numbers.items()}
        self._nullable = {name for name in names if numbers[name] in binary.empty_steps}
        self._name = {self._number[name]: name for name in reversed(names)}
        self._chart = cache(self._fill)
        # Derivations are written out, and nested ε-rules can make them exponentially long.
        self._longest_erasure = max(binary.empty_sizes.values(), default=0)

    def pack(self, form: Iterable[Symbol]) -> Packed:
        """One character for each symbol."""
        return "".join(map(self._letter_of.__getitem__, form))

    def unpack(self, form: Packed) -> Form:
        """The inverse of `pack`."""
        return tuple(self._symbols[ord(letter)] for letter in form)

    def derives(self, source: Packed, form: Packed) -> bool:
        """Whether source ⇒* form."""
        if source == form:
            return True
        chart, reached = self._chart(form), 1
        self.budget.spend(1)
        for letter in source:
            before, reached = reached, reached if letter in self._nullable else 0
            for length, starts in chart.get(self._number.get(letter, -1), {}).items():
                reached |= (before & starts) << length
            if not reached:
                return False
        return bool(reached >> len(form) & 1)

    def reductions(self, form: Packed) -> Iterator[Packed]:
        """The forms with one nonterminal in place of a stretch that it derives, shortest first.

        None leads back to `form`, as a unit rule's head has a higher number than its child.
        """
        spans = sorted(
            (-length, -number, starts)
            for number, by_length in self._chart(form).items()
            if number in self._name
            for length, starts in by_length.items()
        )
        for negated_length, negated_number, starts in spans:
            for start in range(len(form)):
                end, number = start - negated_length, -negated_number
                if starts >> start & 1 and (end > start + 1 or number > self._number[form[start]]):
                    yield form[:start] + self._name[number] + form[end:]

    def derivations(self, pairs: Sequence[tuple[Packed, Packed]]) -> Iterator[Derivation]:
        """The steps of source ⇒* form, for each pair of which that is true."""
        tags = {source: f"tag {index}" for index, (source, _) in enumerate(pairs)}
        tops = [Rule(_TOP, (tag, *self._body(source))) for source, tag in tags.items()]
        binary = binary_form((_TOP,), (*tops, *self._rules))
        acyclic = acyclic_form(binary)
        for source, form in pairs:
            self.budget.spend(self._longest_erasure)
            tree = next(Forest(binary, acyclic, (tags[source], *form), self._progress).trees())
            rules, position, steps = iter(tree.rules), -1, []  # the tag is the first leaf
            for node in tree.walk():
                if isinstance(node, str):
                    position += 1
                elif node is not None and (rule := next(rules)) in self._index_of:
                    steps.append((position, self._index_of[rule]))
            yield Derivation(self.unpack(source), tuple(steps))

    def _body(self, form: Packed) -> Form:
        return tuple(self._inner.get(letter, letter) for letter in form)

    def _fill(self, form: Packed) -> Chart:
        chart = fill_chart(self._form, form, self._progress)
        self.budget.spend(len(form) + sum(map(len, chart.values())))
        return chart
