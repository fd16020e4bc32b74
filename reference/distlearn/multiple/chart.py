"""Recognition: a bottom-up chart of tuples of spans, whose cells are bit sets.

Bit i of chart[shape][A] says that A derives the strings that the shape marks out from place i.
One AND therefore tries a step at every place at once, and in every word of a batch.
"""

from collections import defaultdict
from heapq import heappop, heappush
from typing import TypeAlias

from distlearn.context_free.allowance import BITS_IN_A_STEP, Allowance
from distlearn.errors import InputError
from distlearn.multiple.geometry import Shape
from distlearn.multiple.tables import Tables, Use
from distlearn.multiple.tape import Tape
from distlearn.progress import Progress

Cell: TypeAlias = dict[int, int]

MAX_CHART_BYTES = 1_000_000_000
"""By estimate. A chart for n tokens and dimension d can have about n^(2d-1) shapes."""

_ENTRY_BYTES = 300
_STEPS_FOR_A_SHAPE = 15
_STEPS_FOR_A_COPY = 3
_LONG_WORD = 24  # for shorter ones, working out the neighbours costs more than it saves


class ChartTooLargeError(InputError):
    """The chart has outgrown `MAX_CHART_BYTES`."""


class Chart:
    """The chart of one tape."""

    def __init__(self, tables: Tables, tape: Tape, allowance: Allowance) -> None:
        self.tables, self.tape, self.allowance = tables, tape, allowance
        self.steps_for_bits = 1 + tape.longest // BITS_IN_A_STEP
        self.cells: dict[Shape, Cell] = {}
        self.queue: list[tuple[int, int, Shape]] = []
        self.entered: defaultdict[tuple[int, Shape], list[tuple[Shape, Cell]]] = defaultdict(list)

    def fill(self, progress: Progress) -> dict[int, int]:
        """The places of the start symbol's strings, by their length."""
        tables, spans, done, entries = self.tables, {}, 0, 0
        for run, symbol in tables.steps.runs.items():
            if at := self.tape.occurrences(run):
                self._add((0, len(run)), {symbol: at})
        while self.queue:
            size, _, shape = heappop(self.queue)
            if done % 64 == 0:
                progress("parsing", size, self.tape.longest)
            done += 1
            cell = self.cells.pop(shape)
            self._hand_on(cell)
            if self.tape.longest >= _LONG_WORD:
                cell = self._in_place(shape, cell)
            entries += len(cell)
            if entries + len(self.queue) > MAX_CHART_BYTES // (_ENTRY_BYTES + self.tape.size // 8):
                raise ChartTooLargeError(
                    f"parsing a word of {self.tape.longest:,} tokens with this grammar needs "
                    f"over {MAX_CHART_BYTES:,} bytes; try shorter words"
                )
            if tables.steps.root in cell:
                spans[size] = cell[tables.steps.root]
            operands: defaultdict[int, Cell] = defaultdict(dict)
            for symbol, at in cell.items():
                for number in tables.uses_of.get(symbol, ()):
                    operands[number][symbol] = at
            for number, own in operands.items():
                use = tables.uses[number]
                if use.is_join:
                    self._join(number, shape, own)
                elif any(shape[end] != shape[end + 1] for end in use.touching):
                    continue
                elif use.copied is not None:
                    self._copy(use, 2 * use.copied, shape, own)
                else:
                    self._add(use.geometry.outline(shape), _made(use, own, -1))
        return spans

    def _add(self, shape: Shape, made: Cell) -> None:
        """Record a cell. The queue takes smaller shapes first, and then those with more components.

        So a shape is processed after all the shapes that it is made from.
        """
        cell = self.cells.get(shape)
        if cell is None:
            self.cells[shape] = made
            heappush(self.queue, (sum(shape[1::2]) - sum(shape[::2]), -len(shape), shape))
        else:
            for head, at in made.items():
                cell[head] = cell.get(head, 0) | at

    def _hand_on(self, cell: Cell) -> None:
        units = self.tables.units
        waiting = dict.fromkeys(cell.keys() & units.keys())
        while waiting:
            latest, waiting = waiting, {}
            for symbol in latest:
                at = cell[symbol]
                for head in units[symbol]:
                    old = cell.get(head, 0)
                    if (new := old | at) != old:
                        cell[head] = new
                        if head in units:
                            waiting[head] = None
            self.allowance.spend(
                sum(len(units[each]) for each in latest) * self.steps_for_bits // 2
            )

    def _in_place(self, shape: Shape, cell: Cell) -> Cell:
        """The cell without the places at which a symbol has the wrong neighbours."""
        kept = {}
        for symbol, at in cell.items():
            for bound, beside in self.tables.neighbours[symbol]:
                at &= self.tape.after(beside) >> shape[bound] + bound % 2
            if at:
                kept[symbol] = at
        return kept

    def _join(self, number: int, shape: Shape, own: Cell) -> None:
        """Combine a cell with the other operand's earlier cells, so each pair is tried once."""
        geometry, side, _, table, _, _ = self.tables.uses[number]
        key, longest, room = geometry.key(side, shape), self.tape.longest, self.tape.room
        self.entered[number, key].append((shape, own))
        earlier = self.entered.get((number + 1 - 2 * side, key), ())
        steps = _STEPS_FOR_A_SHAPE * len(earlier)
        for other_shape, others in earlier:
            first, second = (other_shape, shape) if side else (shape, other_shape)
            if not (shifts := geometry.shifts(first, second, longest)):
                continue
            pairs = [
                (others[other], at, heads[other]) if side else (at, others[other], heads[other])
                for symbol, at in own.items()
                for heads in (table[symbol],)
                for other in heads.keys() & others.keys()
            ]
            steps += len(own) - 1
            for shift in shifts if pairs else ():
                made: Cell = {}
                fitting, steps = room[shift + 1], steps + len(pairs) * self.steps_for_bits + 1
                for firsts, seconds, targets in pairs:
                    if meeting := firsts & seconds >> shift & fitting:
                        for head in targets:
                            made[head] = made.get(head, 0) | meeting
                if made:
                    steps += _STEPS_FOR_A_SHAPE
                    self._add(geometry.joined(first, second, shift), made)
        self.allowance.spend(steps)

    def _copy(self, use: Use, bound: int, shape: Shape, own: Cell) -> None:
        start, length, tape = shape[bound], shape[bound + 1] - shape[bound], self.tape
        if use.geometry.key(0, shape) != use.geometry.key(1, (0, length)):
            return
        shifts = use.geometry.shifts(shape, (0, length), tape.longest)
        self.allowance.spend(len(shifts) * (_STEPS_FOR_A_COPY + len(own)) * self.steps_for_bits)
        for shift in shifts:
            fitting = tape.repeats(length, shift - start) >> start & tape.room[shift + 1]
            if made := _made(use, own, fitting):
                self.allowance.spend(_STEPS_FOR_A_SHAPE)
                self._add(use.geometry.joined(shape, (0, length), shift), made)


def _made(use: Use, own: Cell, fitting: int) -> Cell:
    """What a step with one operand makes at some places."""
    made: Cell = {}
    for symbol, at in own.items():
        if meeting := at & fitting:
            for head in use.heads[symbol][-1]:
                made[head] = made.get(head, 0) | meeting
    return made
