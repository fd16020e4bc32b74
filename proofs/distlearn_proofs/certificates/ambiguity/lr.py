"""A proof of unambiguity by an LR(k) table (Knuth 1965).

Theorem. Suppose that state 0 holds the items of the root, that each state's closure moves on each
symbol into the kernel of its successor, and that no closure has a conflict. Then no word has two
trees. For each tree gives a run of shifts and reductions in which, by induction, every step is
allowed by an item of the state on top of the stack, with the true lookahead. Two trees of one
word would part at some step, where that state would allow two actions.

Spare items and lookaheads can only add conflicts, so merged states (LALR) will do. A grammar is
unambiguous just if its mirror image is.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from distlearn import Grammar, Progress, Symbol, show
from distlearn.context_free.json_format import tagged
from distlearn.context_free.rules import show_form
from distlearn.progress import silent
from distlearn.text.plural import plural
from distlearn_proofs.certificates.ambiguity.items import item_table, rooted
from distlearn_proofs.certificates.ambiguity.lookahead import Items, Parser
from distlearn_proofs.certificates.obligation import Checker
from distlearn_proofs.certificates.regular.inside import steps


class State(NamedTuple):
    """The items from which the rest of a state follows, and the state after each symbol."""

    kernel: Items
    goto: Mapping[Symbol, int]


@dataclass(frozen=True)
class LrTable:
    """The states of a parser that sees k tokens ahead. A mirrored one reads from the right."""

    k: int
    is_mirrored: bool
    states: tuple[State, ...]

    def to_data(self) -> dict[str, object]:
        """Each item once, and the states, which name items by number."""
        number, items = item_table(item for state in self.states for item in state.kernel)
        states = [
            {
                "kernel": [[number[i], sorted(map(list, after))] for i, after in kernel.items()],
                "goto": [[tagged(symbol), target] for symbol, target in goto.items()],
            }
            for kernel, goto in self.states
        ]
        header = {"kind": "lr", "k": self.k, "mirrored": self.is_mirrored}
        return {**header, "items": items, "states": states}

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The inverse of `to_data`."""
        from distlearn_proofs.certificates.ambiguity import shapes

        saved = shapes.LrTable.decode(data, "certificate")
        item = saved.table()
        states = (
            State(
                {item[number]: set(after) for number, after in each.kernel},
                {shapes.symbol(symbol): target for symbol, target in each.goto},
            )
            for each in saved.states
        )
        return cls(saved.k, saved.mirrored, tuple(states))

    def __str__(self) -> str:
        subject = "the grammar's mirror image" if self.is_mirrored else "the grammar"
        return f"{subject} is LR({self.k}): {plural(len(self.states), 'state')}, and no conflict"

    def explain(self) -> str:
        """Each state's kernel and successors."""
        lines = [
            f"No word has two trees, because {self}.",
            "In brackets is what may follow each rule, with $ for the end of the word.",
        ]
        for number, (kernel, goto) in enumerate(self.states):
            lines.append(f"state {number}")
            for item, after in kernel.items():
                seen = (show((*word, "$")[: self.k]) for word in sorted(after))
                lines.append(f"  {item}  [{', '.join(seen)}]")
            if moves := [f"{show_form((symbol,))} to {state}" for symbol, state in goto.items()]:
                lines.append(f"  on {', '.join(moves)}")
        return "\n".join(lines)


def flaw(grammar: Grammar, table: LrTable, progress: Progress = silent) -> str | None:
    """Why the table does not show that the grammar is unambiguous, or None if it does."""
    parser = Parser(rooted(grammar, table.is_mirrored), table.k, steps(progress))

    def holds(number: int, items: Items) -> bool:
        if not 0 <= number < len(table.states):
            return False
        kernel = table.states[number].kernel
        return all(item in kernel and after <= kernel[item] for item, after in items.items())

    if not holds(0, parser.start):
        return "state 0 lacks an item of a start symbol"
    for number, (kernel, goto) in enumerate(table.states):
        items = parser.closure(kernel)
        if (conflict := parser.conflict(items)) is not None:
            return f"state {number} has a conflict between {conflict[0]} and {conflict[1]}"
        for symbol, moved in parser.successors(items).items():
            if symbol not in goto or not holds(goto[symbol], moved):
                return f"state {number} loses an item when it reads {show_form((symbol,))}"
    return None


CHECKER = Checker(
    LrTable.from_data, lambda claim, table: flaw(claim.grammar("grammar"), table, claim.progress)
)
