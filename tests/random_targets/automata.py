"""Random minimal automata of 2 to 6 states over 2 or 3 letters.

Every learner that gets them can express the empty word, so it is left in the language and sample.
"""

from collections import deque
from itertools import islice
from random import Random

from distlearn import Automaton

from .target import Target


def automaton(seed):
    """Even seeds give complete automata, and odd ones lack about a third of their arcs.

    The size is that of the minimal automaton. The sample has a shortest word through each arc, and
    one that ends in each accepting state. A finite language is kept one time in four.
    """
    rng = Random(f"automaton {seed}")
    size, letters = rng.randint(2, 6), "abc"[: rng.randint(2, 3)]
    family, density = ("partial", 0.65) if seed % 2 else ("complete", 1)
    while True:
        places = [(q, a) for q in range(size) for a in letters if rng.random() < density]
        arcs = [(q, a, rng.randrange(size)) for q, a in places]
        language = Automaton(0, arcs, [q for q in range(size) if rng.random() < 0.4]).minimal()
        if len(language.moves) != size or len(language.alphabet) != len(letters):
            continue
        is_finite = len(list(islice(language.words(), 400))) < 400
        if not is_finite or rng.random() < 0.25:
            return Target(family, language, covering(language), lambda: walker(language))  # noqa: B023


def least_words(language, source):
    """The least word that leads from the source to each state, in shortlex order."""
    least, queue = {source: ()}, deque([source])
    while queue:
        state = queue.popleft()
        for letter, following in sorted(language.moves[state].items()):
            if following not in least:
                least[following] = (*least[state], letter)
                queue.append(following)
    return least


def covering(language):
    access = least_words(language, 0)
    ending = {
        state: next(w for q, w in least_words(language, state).items() if q in language.accepting)
        for state in access
    }
    words = {(*access[q], letter, *ending[r]) for q, letter, r in language.arcs}
    words |= {access[state] for state in language.accepting}
    return tuple(sorted(words, key=lambda word: (len(word), word)))


def walker(language):
    moves, accepting = [dict(row) for row in language.moves], language.accepting

    def accepts(word):
        state = 0
        for letter in word:
            if (state := moves[state].get(letter)) is None:
                return False
        return state in accepting

    return accepts
