"""A conjunctive grammar's words in shortlex order."""

from collections.abc import Iterator

from distlearn.conjunctive.form import ConjunctiveForm
from distlearn.context_free.enumeration import check_count, split_lengths
from distlearn.progress import Progress
from distlearn.words.alphabet import Alphabet, Packed
from distlearn.words.word import Word


def enumerate_words(
    form: ConjunctiveForm, up_to: int, max_words: int, progress: Progress
) -> Iterator[Word]:
    """Concatenate shorter words, then close each length as the parser does.

    `max_words` also bounds the words of a conjunct, however few survive the intersection.
    """
    core = form.core
    if core.has_empty_word:
        yield ()
    if core.root is None:
        return
    alphabet = Alphabet(core.terminals)
    around = form.relaxed.shortest_context
    words: list[dict[int, frozenset[Packed]]] = [{} for _ in range(core.size)]
    layer = {each: frozenset(alphabet.pack((token,))) for token, each in core.terminals.items()}
    length = longest = 1
    # A word is made of two shorter ones, so none follows a gap that doubles the length.
    while length <= min(up_to, 2 * longest):
        progress("listing words", length - 1, up_to)
        needed = [symbol for symbol, spare in around.items() if length + spare <= up_to]
        for symbol in needed:
            made: set[Packed] = set()
            for left, right in core.pairs[symbol]:
                for first in split_lengths(words[left], words[right], length):
                    progress("listing words", length - 1, up_to)
                    prefixes, suffixes = words[left][first], words[right][length - first]
                    check_count(len(prefixes) * len(suffixes), length, max_words)
                    made.update([prefix + suffix for prefix in prefixes for suffix in suffixes])
                    check_count(len(made), length, max_words)
            if made:
                layer[symbol] = frozenset(made)
        form.close(layer)
        for symbol in layer.keys() & needed:
            check_count(len(layer[symbol]), length, max_words)
            words[symbol][length], longest = layer[symbol], length
        yield from map(alphabet.unpack, sorted(layer.get(core.root, ())))
        layer, length = {}, length + 1
