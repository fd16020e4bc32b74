"""An automaton's words in shortlex order."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import takewhile

from distlearn.automata.table import START, Moves, entering
from distlearn.languages.enumeration import Listing, Tally
from distlearn.words.word import Token, Word


def enumerate_words(moves: Moves, accepting: Set[int], listing: Listing) -> Iterator[Word]:
    """Count the words of each length from each state, and walk only where there are some."""
    arcs_into, tally = entering(moves), Tally()
    counts: list[Mapping[int, int]] = [dict.fromkeys(accepting, 1)]
    for length in takewhile(lambda _: counts[-1], listing.sizes(0)):
        listing.progress(listing.step, length, listing.up_to)
        if START in counts[-1]:
            listing.check(counts[-1][START], length)
            for tried, word in enumerate(_words_of_length(moves, counts), start=1):
                if tried % 4096 == 0:
                    listing.progress(listing.step, length, listing.up_to)
                yield word
        longer: Counter[int] = Counter()
        for state, count in counts[-1].items():
            tally.steps += len(arcs_into[state])
            for _, source in arcs_into[state]:
                longer[source] += count
        tally.share(0, len(longer))
        if length < listing.bound:
            listing.check_total(tally, length + 1)
        counts[-1] = dict.fromkeys(counts[-1], 1)  # the walk needs only which states have words
        counts.append(longer)


def _words_of_length(moves: Moves, counts: Sequence[Mapping[int, int]]) -> Iterator[Word]:
    length = len(counts) - 1
    if length == 0:
        yield ()
        return
    word: list[Token] = [""] * length
    path = [iter(moves[START].items())]
    while path:
        depth = len(path)
        useful = counts[length - depth]
        for word[depth - 1], state in path[-1]:
            if state in useful:
                if depth < length:
                    path.append(iter(moves[state].items()))
                    break
                yield tuple(word)
        else:
            path.pop()
