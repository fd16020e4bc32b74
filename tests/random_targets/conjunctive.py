"""Conjunctive grammars for dX ∪ eY ∪ f(X ∩ Y), with the strong 1-finite context property.

The contexts d□, e□ and f□ describe X, Y and Z → X & Y. A family gives context-free rules over a, b
and c for X and Y, whose other nonterminals each have a context that starts with d or e.
"""

from itertools import islice

from distlearn import ConjunctiveGrammar

from .clauses import Recogniser, witnesses
from .context_free import clauses_of, random_word, two_ended_rules
from .target import DEEPEST_MATCH, LONGEST_WITNESS, Target, generator


def three_runs(rng):
    """X is uⁿvⁿwᵐ and Y is uᵐ(vʲ)ⁿwⁿ, so that their intersection is not context-free.

    The words u, v and w are non-empty, and v has no letter of the others. The contexts du□v and
    evʲ□w describe the two nonterminals that count.
    """
    u, v, w = (
        random_word(rng, "ac", 1, 1, 2),
        "b" * rng.choice([1, 1, 2]),
        random_word(rng, "ac", 1, 1, 2),
    )
    first = [("X", "X" + w), ("X", "P"), ("P", u + "P" + v), ("P", "")]
    second = [("Y", u + "Y"), ("Y", "Q"), ("Q", "b" * rng.choice([1, 1, 2]) + "Q" + w), ("Q", "")]
    return first + second


def two_automata(rng):
    """X and Y are `two_ended` automata, in which any context of a state describes it."""
    letters = "abc"[: rng.randint(2, 3)]
    first = two_ended_rules(rng, "XAB"[: rng.randint(2, 3)], letters)
    return first + two_ended_rules(rng, "YCD"[: rng.randint(2, 3)], letters)


def _from_rules(family, rules, rng):
    """The intersection must have three short words, and be neither X nor Y."""
    step = rng.choice([1, -1])
    rules = [(head, body[::step]) for head, body in [("S", "dX"), ("S", "eY"), *rules]]
    clauses = tuple(clauses_of(rules))
    needed = witnesses(clauses)
    if needed is None or max(map(len, needed)) > LONGEST_WITNESS:
        return None
    lines = [f"{head} -> {' '.join(body) or 'ε'}" for head, body in [*rules, ("S", "fZ"[::step])]]
    language = ConjunctiveGrammar.from_text("\n".join([*lines, "Z -> X & Y"]))
    words = list(map("".join, islice(language.words(LONGEST_WITNESS + 1), 200)))
    in_x, in_y, in_both = ([word for word in words if marker in word] for marker in "def")
    if len(in_both) < 3 or len(in_both) >= min(len(in_x), len(in_y)) - 2:
        return None

    def new_function():
        recognises = Recogniser(clauses)

        def accepts(word):
            if len(word) > DEEPEST_MATCH:
                return word in language
            text = "".join(word)
            return recognises(text.replace("f", "d")) and recognises(text.replace("f", "e"))

        return accepts

    sample = sorted({*needed, *in_both[:3], *rng.sample(words[:8], 3)}, key=lambda w: (len(w), w))
    return Target(family, language, tuple(map(tuple, sample)), new_function, clauses=clauses)


finite_context = generator("conjunctive", (three_runs, three_runs, two_automata), _from_rules)
