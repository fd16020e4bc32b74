"""Families for the learners of context-free grammars from text."""

from itertools import combinations
from string import ascii_lowercase

from .context_free import clauses_of, random_body, random_heads, random_word, very_simple
from .target import counts, generator


def _fresh_words(rng):
    """Makes words of one or two letters that no earlier word has."""
    letters = iter(ascii_lowercase)
    return lambda: "".join(next(letters) for _ in range(rng.choice([1, 1, 1, 2])))


def _nested_rules(rng, names, fresh, has_centre=True):
    rules = [
        (head, fresh() + rng.choice(names) + fresh())
        for head in random_heads(rng, names, 1)[rng.randint(0, 1) :]
    ]
    ends = rng.sample(names, rng.randint(1, len(names)))
    return rules + [(head, fresh() if has_centre else "") for head in ends]


def nested(rng):
    """Rules A → uBv and A → m, in which no letter occurs twice.

    The other side of the word fixes a factor that misses the centre m. A context around the centre
    fixes one nonterminal and the letters beside it, and that nonterminal's strings are congruent.
    So the language is substitutable, and its primes are among its letters and nonterminals.
    """
    return clauses_of(_nested_rules(rng, "SAB"[: rng.randint(1, 3)], _fresh_words(rng)))


def two_nests(rng):
    """Two of `nested` side by side, with no letter in common.

    No word of either is a prefix or a suffix of another, so a context cuts a factor in two parts
    that can be exchanged one at a time.
    """
    fresh = _fresh_words(rng)
    left = _nested_rules(rng, "AB"[: rng.randint(1, 2)], fresh)
    return clauses_of([("S", "AC"), *left, *_nested_rules(rng, "C", fresh)])


def mirrored(rng):
    """S → aSb | z, where the pairs ⟨a, b⟩ match some of five letters one to one.

    The two sides share letters, as in the marked palindromes. The argument of `nested` holds.
    """
    size = rng.randint(1, 3)
    pairs = zip("abc"[:size], rng.sample("abcde", size), strict=True)
    return clauses_of([("S", "z"), *(("S", f"{left}S{right}") for left, right in pairs)])


def nested_without_centre(rng):
    """As `nested` with A → ε, as in aⁿbⁿ.

    A factor's first and last letters show whether it spans the centre, so the language is
    1,1-substitutable.
    """
    return clauses_of(_nested_rules(rng, "SAB"[: rng.randint(1, 3)], _fresh_words(rng), False))


def paths(rng):
    """The paths from S to one state of a graph, in which no letter occurs twice.

    The letters on each side of a factor fix the states that it joins, and so its contexts: the
    language is 1,1-local substitutable. Its own first and last letters do too, for local-context.
    """
    names, fresh = "SABC"[: rng.randint(2, 4)], _fresh_words(rng)
    arcs = [(head, fresh() + rng.choice(names)) for head in random_heads(rng, names, 3)]
    return clauses_of([*arcs, (rng.choice(names), "")])


def bigrams(rng):
    """The words whose first letter, last letter and adjacent pairs are in given sets.

    Factors with the same first and last letters are congruent: 1,1-local-context substitutable.
    """
    letters = "abcd"[: rng.randint(2, 4)]
    names = letters.upper()
    rules = [(head, a + a.upper()) for head in "S" + names for a in letters if rng.random() < 0.5]
    return clauses_of(rules + [(name, "") for name in names if rng.random() < 0.5])


def reversible(rng):
    """Any rules but two with one body, or two with one head that differ in just one nonterminal."""
    names = "SAB"[: rng.randint(1, 3)]
    bodies = [lambda: random_word(rng, names, 2), *[lambda: random_body(rng, names, "abc")] * 5]
    rules = [(head, rng.choice(bodies)()) for head in random_heads(rng, names, 3)]
    for (head, body), (other_head, other) in combinations(rules, 2):
        differing = [x + y for x, y in zip(body, other, strict=False) if x != y]
        resets = head == other_head and len(differing) == 1 and differing[0].isupper()
        if len(body) == len(other) and (resets or not differing):
            return None
    return clauses_of(rules)


SUBSTITUTABLE = (nested, two_nests, nested, mirrored)
_substitutable = generator("substitutable", SUBSTITUTABLE)
_local = generator("local", [paths])

GENERATORS = {
    "substitutable": _substitutable,
    "strong": _substitutable,
    "rewriting": _substitutable,
    "kl-substitutable": generator(
        "kl", (nested_without_centre, two_nests, nested_without_centre, mirrored, bigrams)
    ),
    "local": _local,
    "local-context": generator("local-context", (bigrams, paths)),
    "reglis": _local,
    "very-simple": generator("very-simple", [very_simple], is_hard=counts),
    "skeletons": generator("skeletons", [reversible], is_hard=counts),
}
