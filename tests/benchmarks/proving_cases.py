"""Small grammars that a window cannot settle: `python tests/benchmarks/proving_cases.py`.

Each check has its default options. Times are CPU seconds of one call, the Z3 process included.
The exit code is 1 if a verdict is not the right one, or takes too long.
"""

import sys
from functools import partial

from checks import cpu_seconds
from timing import header, row

from distlearn import Grammar
from distlearn.catalogue import TARGETS, notation
from distlearn_proofs import (
    check_class,
    check_congruential,
    check_equivalent,
    check_substitutable,
    check_unambiguous,
    check_unique_primes,
)

MOST_SECONDS = 2


def read(text):
    return Grammar.from_text(text.replace("; ", "\n"))


def around(count, middle):
    return " ".join("a" * count + middle + "b" * count)


HOLE = " | ".join([*(around(n, "c") for n in range(20)), around(21, "T")])
DOUBLING = "".join(f"N{n} -> N{n + 1} N{n + 1}; " for n in range(29))
SUMS = read("E -> E '+' E | E '*' E | '(' E ')' | 'x'")
CHECKS = {
    "substitutable": check_substitutable,
    "1,1-substitutable": partial(check_substitutable, k=1, l=1),
    "unambiguous": check_unambiguous,
    "unique primes": check_unique_primes,
    "congruential": check_congruential,
    "equivalent to the ambiguous grammar": lambda grammar: check_equivalent(grammar, SUMS),
    "finite": lambda grammar: check_class(grammar, notation.FINITE, 15),
}
CASES = [  # a name, the rules, the true claims and the false ones
    (
        "Bracketed expressions",
        "E -> '(' E '+' E ')' | '(' E '*' E ')' | 'x' | 'y'",
        ["substitutable", "unambiguous"],
        [],
    ),
    ("a²ⁿcb³ⁿ", "S -> a a S b b b | c", ["substitutable", "unambiguous"], []),
    ("b weighs two a", "S -> a S x | b S x x | c", ["substitutable", "unique primes"], []),
    (
        "Twice as many a as b",
        "S -> S S | a S a S b | a S b S a | b S a S a | ε",
        ["substitutable", "unique primes"],
        [],
    ),
    (
        "aᵐbᵐcⁿdⁿ",
        "S -> A B; A -> a A b | a b; B -> c B d | c d",
        ["1,1-substitutable", "unambiguous"],
        [],
    ),
    (
        "Arithmetic",
        "E -> E '+' T | T; T -> T '*' F | F; F -> '(' E ')' | 'x'",
        ["unambiguous", "congruential", "equivalent to the ambiguous grammar"],
        [],
    ),
    (
        "Periods 11 and 13",
        f"S -> X | Y; X -> {around(11, 'X')} | c; Y -> {around(13, 'Y')} | d",
        [],
        ["substitutable"],
    ),
    ("aⁿcbⁿ, n ≠ 20", f"S -> {HOLE}; T -> a T b | c", [], ["substitutable"]),
    ("29 levels of doubling", f"{DOUBLING}N29 -> a | ε", ["finite"], ["unambiguous"]),
]


def jobs():
    """A name, a fresh grammar, a claim, and the outcomes that are right."""
    for name, rules, true, false in CASES:
        for claim in [*true, *false]:
            yield name, read(rules), claim, ["proved" if claim in true else "refuted"]
    for name, target in TARGETS.items():
        if target.is_context_free:
            right = {True: ["proved"], False: ["refuted"], None: ["proved", "refuted"]}
            is_in = target.is_in(notation.SUBSTITUTABLE)
            yield f"catalogue:{name}", target.grammar, "substitutable", right[is_in]


if __name__ == "__main__":
    misses = 0
    header("Grammar", "Claim", "Verdict", "s", "")
    for name, grammar, claim, right in jobs():
        start = cpu_seconds()
        verdict = CHECKS[claim](grammar)
        taken = cpu_seconds() - start
        is_miss = verdict.outcome not in right or taken >= MOST_SECONDS
        misses += is_miss
        row(name, claim, f"{verdict.outcome} ({verdict.method})", f"{taken:.3f}", "MISS" * is_miss)
    print(f"\nmisses: {misses}")
    sys.exit(bool(misses))
