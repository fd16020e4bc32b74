"""Substitutability with each engine. Run `python tests/benchmarks/checks.py`.

Times are CPU seconds, the Z3 process included. A check is stopped after PATIENCE seconds.
"""

import os

from timing import header, row

from distlearn import Grammar
from distlearn.catalogue import TARGETS
from distlearn.languages.letter_counts import LetterCounts
from distlearn_proofs import Engine, check_substitutable

PATIENCE = 20
TEN_LETTERS = "S -> z | " + " | ".join(f"{letter} S {letter}" for letter in "abcdefghij")
CASES = [
    ("marked palindromes", "S -> a S a | b S b | c", 25),
    ("marked palindromes", "S -> a S a | b S b | c", 29),
    ("marked palindromes, ten letters", TEN_LETTERS, 15),
    ("equal numbers of a and b", "S -> S S | a S b | b S a | a b | b a", 16),
    ("bracketed formulas", "F -> p | q | l n F r | l F B F r\nB -> a | o", 17),
    ("Dyck, which is refuted", "S -> S S | a S b | a b", 30),
]
VARIANTS = [
    ("marked-palindromes", 21, {"k": 1, "l": 1}),
    ("marked-palindromes", 21, {"empty": True}),
    ("all-strings", 12, {"scope": "local", "k": 2, "l": 2}),
    ("three-slots", 12, {"scope": "local-context", "k": 1, "l": 1}),
]
COUNTS = ["a = b, c = d", "a <= b + 100, c = 2d"]


def cpu_seconds():
    times = os.times()
    return times.user + times.system + times.children_user + times.children_system


def measure(language, up_to, engine, **variant):
    start = cpu_seconds()
    verdict = check_substitutable(language, up_to, engine=engine, timeout=PATIENCE, **variant)
    taken = cpu_seconds() - start
    return f"{taken:.2f} s, {str(verdict).splitlines()[0].partition(':')[0]}"


if __name__ == "__main__":
    header("Language", "Bound", *Engine)
    for name, text, up_to in CASES:
        row(name, up_to, *(measure(Grammar.from_text(text), up_to, engine) for engine in Engine))
    for name, up_to, variant in VARIANTS:
        times = (measure(TARGETS[name].grammar, up_to, engine, **variant) for engine in Engine)
        row(f"{name}, {variant}", up_to, *times)
    header("Letter counts", Engine.AUTO)
    for text in COUNTS:
        row(text, measure(LetterCounts.from_text(text), 1, Engine.AUTO))
