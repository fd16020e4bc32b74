"""Which letter can follow which in a grammar's words."""

from collections.abc import Callable, Iterable

from distlearn.context_free.acyclic_form import AcyclicForm
from distlearn.graphs import strong_components
from distlearn.words.word import Word


def neighbours(form: AcyclicForm) -> Callable[[Word, Word], bool]:
    """A test that is true whenever a word has `left` directly before `right`.

    It looks at the two letters that meet. An empty side stands for the end of the word.
    """
    edge = 1 << form.size
    letters = [0] * form.size
    for symbol in form.terminals.values():
        letters[symbol] = 1 << symbol
    first = _unions(letters, lambda head: [*form.units[head], *(b for b, _ in form.pairs[head])])
    beside = [edge if symbol == form.root else 0 for symbol in range(form.size)]
    ends = [list(heads) for heads in form.unit_heads]
    for head, pairs in enumerate(form.pairs):
        for left, right in pairs:
            beside[left] |= first[right]
            ends[right].append(head)
    follow = _unions(beside, ends.__getitem__)

    after: dict[Word, int] = {(token,): follow[symbol] for token, symbol in form.terminals.items()}
    after[()] = 0 if form.root is None else first[form.root]
    bit: dict[Word, int] = {(token,): letters[symbol] for token, symbol in form.terminals.items()}
    bit[()] = edge
    return lambda left, right: bool(after[left[-1:]] & bit[right[:1]])


def _unions(own: list[int], successors: Callable[[int], Iterable[int]]) -> list[int]:
    """For each node, the union of the bit sets of all that it leads to."""
    unions = list(own)
    for component in strong_components(range(len(own)), successors):
        union = 0
        for node in component:
            union |= own[node]
            for successor in successors(node):
                union |= unions[successor]
        for node in component:
            unions[node] = union
    return unions
