"""What a search knows about nonterminals and rules, asking the oracle as late as it can."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product, zip_longest
from typing import Generic

from distlearn.formalisms.formalism import Context, Operation, Part, Result
from distlearn.formalisms.shapes import Name, NamedRule, Shapes
from distlearn.settings import Settings
from distlearn.strategies.primal_dual.material import Material, sort_of
from distlearn.teachers.oracle import Oracle
from distlearn.teachers.wrappers import Cached
from distlearn.work import Budget

# Only this many examples count towards the budget, so that a large sample is not refused.
_MOST_CHARGED = 500


@dataclass(eq=False)
class Answers(ABC, Generic[Part, Context, Operation, Result]):
    """The oracle's answers about parts, and the work that a search has done."""

    formalism: Shapes[Part, Context, Operation, Result]
    oracle: Oracle[Part]
    settings: Settings

    def __post_init__(self) -> None:
        cached = Cached(self.oracle)
        self.start, self.answers, self.ask = self.formalism.start, cached.answers, cached.accepts
        cause = "the search for a grammar takes too many steps"
        self.spend = Budget(self.settings.max_size, cause).spend
        """Counts work, so that a target outside the class cannot keep the search going."""
        self._sharp: Material[Part, Context] = Material([], [])
        """The parts and contexts that have refuted a rule. They are tried on every other rule."""

    def fits(self, context: Context, part: Part) -> bool:
        """Whether context ⊙ part ∈ L."""
        self.spend(3)
        example = self.formalism.glue(context, part)
        answer = self.answers.get(example)
        return self.ask([example])[0] if answer is None else answer

    def lacking(
        self, rules: Iterable[NamedRule[Part, Context, Operation]], examples: Sequence[Part]
    ) -> list[Part]:
        """The examples that the rules do not derive from the start symbol. This asks nothing."""
        rules = list(rules)
        sizes = [self.formalism.order(each)[0] for each in examples[:_MOST_CHARGED]]
        self.spend(len(rules) * (40 + min(max(sizes, default=0), 30) ** 2 // 4 + sum(sizes) // 30))
        grammar = self.formalism.named_grammar([self.start], rules)
        answers = self.formalism.generates(grammar, examples, self.settings)
        return [example for example, yes in zip(examples, answers, strict=True) if not yes]

    @abstractmethod
    def refute(
        self, rule: NamedRule[Part, Context, Operation], context: Context, parts: Sequence[Part]
    ) -> None:
        """Record that the rule is wrong, because context ⊙ shape(parts) ∉ L."""

    def _sharpen_context(self, rule: NamedRule[Part, Context, Operation], context: Context) -> bool:
        """Keep a context that has refuted the rule of a primal head. True if it is new."""
        if is_new := bool(rule.head.parts) and context not in self._sharp.contexts:
            self._sharp.contexts.append(context)
        return is_new

    def _sharpen_parts(
        self, rule: NamedRule[Part, Context, Operation], parts: Sequence[Part]
    ) -> None:
        """Keep the parts of dual children that have refuted a rule."""
        for child, part in zip(rule.children, parts, strict=True):
            if child.contexts and part not in self._sharp.parts:
                self._sharp.parts.append(part)


class Evidence(Answers[Part, Context, Operation, Result]):
    """Tests rules against the filters.

    Trying every filter on every rule would take too many queries. A filter that has refuted one
    rule is called *sharp*, and `allows` tries only those. `audit` tries them all.
    """

    def __post_init__(self) -> None:
        super().__post_init__()
        self.filters: Material[Part, Context] = Material([], [])
        self._refuted: set[NamedRule[Part, Context, Operation]] = set()
        self._allowed: set[NamedRule[Part, Context, Operation]] = set()
        self._parts: dict[Name[Part, Context], list[Part]] = {}
        self._contexts: dict[Name[Part, Context], list[Context]] = {}
        # Parts that have refuted a rule together, latest first, by the children that they fill.
        self._together: dict[tuple[Name[Part, Context], ...], list[Sequence[Part]]] = {}

    def accepts_all(self, examples: Iterable[Part]) -> bool:
        """Whether all are in the language."""
        return self.first_rejected(examples) is None

    def first_rejected(self, examples: Iterable[Part]) -> Part | None:
        """The first example that the oracle rejects. The later ones are not asked about."""
        return next((each for each in examples if not self.ask([each])[0]), None)

    def accepted(self) -> list[Part]:
        """The examples to which the oracle has said yes."""
        return [example for example, answer in self.answers.items() if answer]

    def first_wrongly_generated(
        self, rules: Iterable[NamedRule[Part, Context, Operation]]
    ) -> Part | None:
        """The least example that the rules derive and that the oracle has already rejected."""
        refused = [example for example, answer in self.answers.items() if not answer]
        wrong = set(refused).difference(self.lacking(rules, refused))
        return min(wrong, key=self.formalism.order, default=None)

    def filter_by(self, filters: Material[Part, Context]) -> None:
        """Replace the filters. A rule that has been refuted stays refuted."""
        self.filters = filters
        self._forget()

    def admits(self, name: Name[Part, Context], part: Part) -> bool:
        """Whether the part is in C◁, or in S▷◁ as far as the sharp contexts tell."""
        return self.formalism.sort_of_part(part) == sort_of(self.formalism, name) and all(
            self.fits(context, part) for context in self.sharp_contexts(name)
        )

    def parts_of(self, name: Name[Part, Context], among: Iterable[Part]) -> Iterator[Part]:
        """Str(X), lazily."""
        return iter(name.parts or (part for part in among if self.admits(name, part)))

    def contexts_of(self, name: Name[Part, Context], among: Iterable[Context]) -> Iterator[Context]:
        """Ctx(X), lazily."""
        sort, sort_of_context = sort_of(self.formalism, name), self.formalism.sort_of_context
        alike = (context for context in among if sort_of_context(context) == sort)
        return iter(name.contexts or (c for c in alike if all(self.fits(c, p) for p in name.parts)))

    def sharp_parts(self, name: Name[Part, Context]) -> list[Part]:
        """The least member of Str(X), and the sharp ones."""
        if name not in self._parts:
            least = islice(self.parts_of(name, self.filters.parts), 1)
            sharp = self.parts_of(name, self._sharp.parts)
            self._parts[name] = list(dict.fromkeys([*least, *sharp]))
        return self._parts[name]

    def sharp_contexts(self, name: Name[Part, Context]) -> list[Context]:
        """The least member of Ctx(X), and the sharp ones."""
        if name not in self._contexts:
            least = islice(self.contexts_of(name, self.filters.contexts), 1)
            sharp = self.contexts_of(name, self._sharp.contexts)
            self._contexts[name] = list(dict.fromkeys([*least, *sharp]))
        return self._contexts[name]

    def allows(self, rule: NamedRule[Part, Context, Operation]) -> bool:
        """Whether the rule survives the sharp filters."""
        if rule not in self._allowed and rule not in self._refuted:
            choices = list(map(self.sharp_parts, rule.children))
            if all(child.contexts for child in rule.children):
                together = self._together.get(rule.children, ())
                choices = [[*(p[at] for p in together), *own] for at, own in enumerate(choices)]
            found = self._failure(rule, self.sharp_contexts(rule.head), choices)
            if found is None:
                self._allowed.add(rule)
            else:
                self._remember(rule, found[0])
        return rule in self._allowed

    def audit(self, rule: NamedRule[Part, Context, Operation]) -> bool:
        """Whether the rule survives all the filters. A filter that refutes it becomes sharp."""
        if not self.allows(rule):
            return False
        choices = [self.parts_of(child, self.filters.parts) for child in rule.children]
        contexts = list(self.contexts_of(rule.head, self.filters.contexts))
        found = self._failure(rule, contexts, choices)
        if found is not None:
            self.refute(rule, *found)
        return found is None

    def refute(
        self, rule: NamedRule[Part, Context, Operation], context: Context, parts: Sequence[Part]
    ) -> None:
        self._remember(rule, context)
        self._together.setdefault(rule.children, []).insert(0, parts)
        self._sharpen_parts(rule, parts)
        self._forget()

    def _failure(
        self,
        rule: NamedRule[Part, Context, Operation],
        contexts: Sequence[Context],
        choices: Sequence[Iterable[Part]],
    ) -> tuple[Context, Sequence[Part]] | None:
        """A context and parts that refute the rule, if these choices have any.

        The dual children all take their first parts, then all their second, and so on. Trying every
        combination would cost far more queries.
        """
        duals = [own for child, own in zip(rule.children, choices, strict=True) if child.contexts]
        for step in zip_longest(*duals) if duals else [()]:
            taken = iter(step)
            options = [child.parts or self._or_least(child, next(taken)) for child in rule.children]
            instances = [(p, self.formalism.compose(rule.shape, p)) for p in product(*options)]
            for context in contexts:
                for parts, whole in instances:
                    if not self.fits(context, whole):
                        return context, parts
        return None

    def _or_least(self, name: Name[Part, Context], part: Part | None) -> list[Part]:
        return self.sharp_parts(name)[:1] if part is None else [part]

    def _remember(self, rule: NamedRule[Part, Context, Operation], context: Context) -> None:
        self._refuted.add(rule)
        self._sharpen_context(rule, context)

    def _forget(self) -> None:
        self._allowed.clear()
        self._parts.clear()
        self._contexts.clear()
