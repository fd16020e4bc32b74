"""A prefix tree of labelled words, whose states merge for as long as no labels clash."""

from collections.abc import Collection, Iterable

from distlearn.automata.table import START
from distlearn.errors import InputError
from distlearn.progress import counting
from distlearn.settings import Settings
from distlearn.words.labelled import Labelled
from distlearn.words.word import Token, show
from distlearn.work import HELD, Budget

_SKIPPED_IN_A_STEP = 25


class Quotient:
    """The negative words are in the tree too, so a merge that accepts one shows as a clash.

    They change nothing else: states of the positive words' tree merge just as they would alone.
    """

    def __init__(self, sample: Collection[Labelled], settings: Settings) -> None:
        moves: list[dict[Token, int]] = [{}]
        labels: dict[int, bool] = {}
        size = Budget(settings.max_size, "the sample has too many prefixes")
        clashes = []
        for word, is_positive in counting(sample, "building the prefix tree", settings.progress):
            state = START
            for place, token in enumerate(word):
                if token not in moves[state]:
                    size.spend(HELD * (len(word) - place))
                    for new in word[place:]:
                        moves[state][new] = state = len(moves)
                        moves.append({})
                    break
                state = moves[state][token]
            if labels.setdefault(state, is_positive) != is_positive:
                clashes.append((len(word), word))
        if clashes:
            raise InputError(f"the word {show(min(clashes)[1]):.60} is labelled both ways")
        self.moves = moves
        self.labels = list(map(labels.get, range(len(moves))))
        self._work = Budget(
            settings.max_size, "merging takes too many steps, as when labels are noisy"
        )

    def merge_with_first(self, source: int, token: Token, red: Iterable[int]) -> bool:
        """Merge the blue state that the arc leads to with the first red one that allows it."""
        row, labels = self.moves[source], self.labels
        blue = row[token]
        clashing = None if labels[blue] is None else not labels[blue]
        skipped = 0
        for state in red:
            if clashing is not None and labels[state] is clashing:
                skipped += 1
                continue
            row[token] = state
            if self._fold(state, blue):
                break
        else:
            row[token] = blue
        if skipped >= _SKIPPED_IN_A_STEP:
            self._work.spend(skipped // _SKIPPED_IN_A_STEP)
        return row[token] != blue

    def _fold(self, red: int, blue: int) -> bool:
        """Fold in the blue state's subtree, or undo it all. Breadth first meets a clash soonest."""
        moves, labels = self.moves, self.labels
        pairs, labelled, added = [(red, blue)], [], []
        for kept, folded in pairs:
            if (label := labels[folded]) is not None:
                if labels[kept] is None:
                    labels[kept] = label
                    labelled.append(kept)
                elif labels[kept] is not label:
                    break
            row = moves[kept]
            for token, child in moves[folded].items():
                if token in row:
                    pairs.append((row[token], child))
                else:
                    row[token] = child
                    added.append((row, token))
        else:
            return True
        for state in labelled:
            labels[state] = None
        for row, token in added:
            del row[token]
        self._work.spend(len(pairs) + len(added))
        return False
