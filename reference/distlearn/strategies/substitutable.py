"""The substitutable strategy: parts that are once seen to be interchangeable always are.

This is Algorithm 1 of Clark and Eyraud (2007), stated for any formalism and grouping key.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import cache

from distlearn.errors import LimitError
from distlearn.formalisms.formalism import (
    Context,
    Decomposition,
    Formalism,
    Operation,
    Part,
    Productions,
    Result,
)
from distlearn.formalisms.grouping import AnyGrouping
from distlearn.graphs import Classes, components
from distlearn.progress import Progress, counting
from distlearn.settings import Settings
from distlearn.work import Budget

_TOKENS_IN_A_UNIT = 40  # this many stored tokens count as one unit of max_size
# What a part that shares a class counts towards max_size, while it is held and once it gives rules.
_UNITS_TO_HOLD, _UNITS_TO_WRITE = 12, 20
_UNITS_FOR_A_KEY, _UNITS_TO_FILE = 7, 3  # and what a key counts, and each part under it
_FEW_MEMBERS = 50_000  # so many take little time, and are not counted


def check_members(count: int, max_size: int, units: int = _UNITS_TO_WRITE) -> None:
    """Refuse so many parts in classes of two or more."""
    if (count - _FEW_MEMBERS) * units > max_size:
        cause = "the sample has too many substrings that share a context"
        raise LimitError(cause, max_size, "max_size")


def groups(
    formalism: Formalism[Part, Context, Operation, Result],
    sample: Collection[Part],
    grouping: AnyGrouping,
    progress: Progress,
    max_size: int = Settings.max_size,
) -> Iterator[Collection[Part]]:
    """The cliques of the substitution graph: for each key, the parts that have it."""
    batches: Iterable[Iterable[tuple[Context, Part]]]
    if grouping.includes_context:
        shared = counting(formalism.shared_contexts(sample), "comparing contexts", progress)
        if grouping.is_plain:
            yield from (parts for _, parts in shared)
            return
        batches = ([(context, part) for part in parts] for context, parts in shared)
    else:
        examples = counting(sample, "comparing contexts", progress, every=1)
        batches = [(cut for example in examples for cut in formalism.cuts(example))]
    key_of = grouping.key_in(formalism)
    for batch in batches:
        by_key: defaultdict[Hashable, set[Part]] = defaultdict(set)
        room = max_size + _FEW_MEMBERS
        for context, part in batch:
            if (key := key_of(context, part)) is not None and part not in (group := by_key[key]):
                if (room := room - _UNITS_TO_FILE - (0 if group else _UNITS_FOR_A_KEY)) < 0:
                    cause = "the sample has too many substrings to group by their keys"
                    raise LimitError(cause, max_size, "max_size")
                group.add(part)
        yield from (group for group in by_key.values() if len(group) > 1)


def connected_classes(
    formalism: Formalism[Part, Context, Operation, Result], cliques: Iterable[Iterable[Part]]
) -> Classes[Part]:
    """The connected components of the graph that has these cliques."""
    return Classes.of(components(cliques), formalism.order)


def productions(
    sample: Iterable[Part],
    classes: Classes[Part],
    decompositions: Callable[[Part], Iterable[Decomposition[Operation, Part]]],
    settings: Settings,
    weight: int = 1,
) -> Productions[Part, Operation]:
    """⌈f(u, v, …)⌉ → f(⌈u⌉, ⌈v⌉, …), for all that the classes of the sample lead to.

    Each rule counts `weight` times towards `max_rules`.
    """
    names: list[Part] = []
    name_of = classes.name_of

    class Numbers(dict[Part, int]):
        def __missing__(self, part: Part) -> int:
            name = name_of.get(part, part)
            self[part] = number = self.setdefault(name, len(names))
            if number == len(names):
                names.append(name)
            return number

    number_of = Numbers().__getitem__
    starts = list(dict.fromkeys(map(number_of, sample)))
    bodies = []
    rules = Budget(settings.max_rules, "the grammar has too many rules", "max_rules")
    # The classes stay in memory beside the rules, and a member takes about the room of a rule.
    rules.spend(max(0, len(name_of) - _FEW_MEMBERS))
    for name in counting(names, "writing rules", settings.progress):
        own = {
            (operation, tuple(map(number_of, children))): None
            for member in classes.members.get(name) or (name,)
            for operation, children in decompositions(member)
        }
        bodies.append(list(own))
        rules.spend(weight * len(own))
    return Productions(names, starts, bodies)


def classes_by_size(
    formalism: Formalism[Part, Context, Operation, Result],
    sample: Sequence[Part],
    grouping: AnyGrouping,
    progress: Progress,
    max_size: int = Settings.max_size,
) -> Callable[[int], Classes[Part]]:
    """The function from n to the classes of the first n examples, each computed once."""

    def cliques(size: int) -> Iterator[Collection[Part]]:
        seen: set[Part] = set()
        held = 0
        for clique in groups(formalism, sample[:size], grouping, progress, max_size):
            new = set(clique) - seen
            seen |= new
            held += formalism.total_size(new)
            if held > _TOKENS_IN_A_UNIT * max_size:
                cause = "the sample has too many long substrings that share a context"
                raise LimitError(cause, max_size, "max_size")
            check_members(len(seen), max_size, _UNITS_TO_HOLD)
            yield clique

    return cache(lambda size: connected_classes(formalism, cliques(size)))


def build(
    formalism: Formalism[Part, Context, Operation, Result],
    sample: Sequence[Part],
    grouping: AnyGrouping,
    settings: Settings,
) -> Result:
    """The grammar for a sorted sample: the paper's own, or a smaller one for its language."""
    classes_of_first = classes_by_size(
        formalism, sample, grouping, settings.progress, settings.max_size
    )
    return grammar_of_classes(
        formalism, sample, classes_of_first, grouping.is_plain, settings, literal=settings.literal
    )


def grammar_of_classes(
    formalism: Formalism[Part, Context, Operation, Result],
    sample: Sequence[Part],
    classes_of_first: Callable[[int], Classes[Part]],
    is_plain: bool,
    settings: Settings,
    *,
    literal: bool,
    within_sample: bool = True,
) -> Result:
    """The grammar for given classes.

    `is_plain` says that they come from shared contexts alone, and `within_sample` that each member
    is a part of some example.
    """
    if literal:
        classes = classes_of_first(len(sample))
        return formalism.grammar(productions(sample, classes, formalism.decompositions, settings))

    @cache
    def general() -> Result:
        starts, classes = sample, classes_of_first(len(sample))
        if within_sample:
            starts, classes = formalism.needed_members(starts, classes)
        check_members(sum(map(len, classes.members.values())), settings.max_size)
        needed = formalism.needed_decompositions(classes.name_of)
        return formalism.tidy_grammar(productions(starts, classes, needed, settings))

    short = formalism.short_grammar(sample, classes_of_first, is_plain, settings.progress, general)
    return general() if short is None else short
