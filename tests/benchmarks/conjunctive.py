"""Learning aⁿbⁿcᵐd ∪ aᵐbⁿcⁿe ∪ aⁿbⁿcⁿf from the command line, and parsing with conjunctions.

Run: python tests/benchmarks/conjunctive.py
"""

import re
import resource
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

from timing import header, milliseconds, row, seconds

from distlearn import ConjunctiveGrammar, Grammar
from distlearn.catalogue import find_target

WINDOW = 40
PREDICATE = """
import re

def marked(word):
    match = re.fullmatch("(a*)(b*)(c*)([def])", "".join(word))
    a, b, c, _ = map(len, match.groups()) if match else (0,) * 4
    return bool(match) and {"d": a == b, "e": b == c, "f": a == b == c}[match[4]]
"""
SAMPLES = [
    "abcd abce abcf",
    "d e f abd bce abcf cd ae",
    "aabbcd abbcce aabbccf",
    "abccd aabce aaabbbcccf",
    "aaaabbbbccd aaabbbbbccccce aaaabbbbccccf cccd",
    "abcf",
]


def expected_words():
    """Every word of the language is a*b*c* and a marker, so these are all within the window."""
    scope = {}
    exec(PREDICATE, scope)
    runs = (each for each in product(range(WINDOW), repeat=3) if sum(each) < WINDOW)
    strings = ("a" * a + "b" * b + "c" * c + end for a, b, c in runs for end in "def")
    return {tuple(each) for each in strings if scope["marked"](each)}


def learned(sample, oracle):
    """The command's CPU time, start-up included, and its two outputs."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "distlearn_cli", "learn", "-", "--learner", "conjunctive"]
    text = "\n".join(sample.split())
    run = subprocess.run([*command, *oracle], input=text, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return sum(after[:2]) - sum(before[:2]), run


def learning():
    expected = expected_words()
    header("Sample", "Oracle", "s", "Queries", "Rules", "Nonterminals", f"Equal up to {WINDOW}")
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "marked.py")).write_text(PREDICATE)
        oracles = {
            "function": ["--oracle", f"python:{path}:marked", "--alphabet", "abcdef"],
            "grammar": ["--oracle", "catalogue:marked-runs"],
        }
        for sample, kind in product(SAMPLES, oracles):
            time, run = learned(sample, oracles[kind])
            if run.returncode:
                row(sample, kind, f"{time:.1f}", "", "", "", run.stderr.splitlines()[-1])
                continue
            grammar = ConjunctiveGrammar.from_text(run.stdout)
            queries = re.search(r"membership queries: ([\d,]+)", run.stderr)[1]
            size = len(grammar.rules), len(grammar.nonterminals)
            row(sample, kind, f"{time:.1f}", queries, *size, set(grammar.words(WINDOW)) == expected)


def parsing():
    """Against the context-free grammar that has | in place of &."""
    target = find_target("marked-runs")
    union = Grammar.from_text(target.rules.removeprefix("%conjunctive").replace("&", "|"))
    jobs = {f"one word of {3 * n + 1:,}": ["a" * n + "b" * n + "c" * n + "f"] for n in (30, 300)}
    jobs |= {f"all words up to {n}": list(target.language.words(n)) for n in (30, 100)}
    header("Input", "Conjunctive ms", "Context-free ms", "Ratio")
    for name, words in jobs.items():
        own, _ = seconds(lambda words=words: target.language.accepts(words))
        plain, _ = seconds(lambda words=words: union.accepts(words))
        row(name, milliseconds(own), milliseconds(plain), f"{own / plain:.1f}")


if __name__ == "__main__":
    learning()
    parsing()
