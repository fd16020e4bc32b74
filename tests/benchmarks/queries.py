"""The primal and dual learners. Run `python tests/benchmarks/queries.py`.

The first table runs the command, and its times are CPU seconds with the start-up. Queries are
distinct words, and in the second table only those asked to learn. Precision and recall are on 1,000
fresh words each way.
"""

import json
import re
import resource
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

from timing import header, row

from distlearn import Grammar, learn
from distlearn.catalogue import find_target

LEARNERS = ("finite-context", "finite-kernel", "finite-distributional")
WINDOW = 14
TARGETS = [
    ("dyck", "ab aabb abab", 1),
    ("S -> a S b S | c S d S | ε", "ab cd acdb abcd", 1),
    ("anbn", "ab aabb", 1),
    ("palindromes", "a b aa bb aba abba", 2),
    ("equal-or-double", "ab abb aabb aaabbb aabbbb", 2),
    ("inherently-ambiguous", "a c ab bc abc aabb bbcc aabbc abbcc", 2),
]
SAMPLES = 12


def from_the_command_line(target, sample, k, learner):
    grammar = Grammar.from_text(target) if "->" in target else find_target(target).grammar
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with tempfile.TemporaryDirectory() as folder:
        (oracle := Path(folder, "target.cfg")).write_text(grammar.to_text(), encoding="utf-8")
        options = ["--learner", learner, "-k", str(k), "--oracle", str(oracle), "--json"]
        done = subprocess.run(
            [sys.executable, "-m", "distlearn_cli", "learn", "-", *options],
            input="\n".join(sample.split()),
            capture_output=True,
            encoding="utf-8",
            check=True,
        )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    taken = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    found = Grammar.from_json(done.stdout)
    is_equal = list(found.words(WINDOW)) == list(grammar.words(WINDOW))
    counts = json.loads(done.stdout)["queries"]
    tests = counts["testing_queries"]
    queries = f"{counts['membership_queries'] - tests} + {tests}"
    return queries, len(found.rules), len(found.nonterminals), f"{taken:.2f}", is_equal


def is_json(word):
    try:
        json.loads(" ".join(word))
    except ValueError:
        return False
    return True


def json_value(random, depth):
    if depth == 0 or random.random() < 0.3:
        return [random.choice(["1", '"s"'])]
    opening, key, closing = random.choice([("[", [], "]"), ("{", ['"s"', ":"], "}")])
    items = [[",", *key, *json_value(random, depth - 1)] for _ in range(random.randrange(4))]
    return [opening, *[token for item in items for token in item][1:], closing]


def is_arithmetic(word):
    text, changes = re.sub(r"[1-9][0-9]*|0", "n", "".join(word)), 1
    while changes:
        text, changes = re.subn(r"n[-+*/]n|\(n\)", "n", text)
    return text == "n"


def expression(random, depth):
    choice = random.random()
    if depth == 0 or choice < 0.35:
        return list(str(random.randrange(10 ** random.randint(1, 4))))
    if choice < 0.55:
        return ["(", *expression(random, depth - 1), ")"]
    return [*expression(random, depth - 1), random.choice("+-*/"), *expression(random, depth - 1)]


def seeds(draw, tokens, seed):
    """Six random words, and more until every token has occurred."""
    random, words = Random(seed), []
    while len(words) < 6 or len({token for word in words for token in word}) < tokens:
        words.append(draw(random, 3))
    return words


def against_a_black_box(oracle, draw, sample, learner):
    reports, start = [], time.process_time()
    found = learn(sample, learner, oracle=oracle, report=reports.append)
    taken = time.process_time() - start
    random = Random(1000)
    fresh = iter(lambda: draw(random, 4), None)
    recall = sum(found.accepts(islice(fresh, 1000))) / 1000
    precision = sum(map(oracle, found.random_words(1000, seed=1000, up_to=30))) / 1000
    return reports[-1].learning_queries, len(found.rules), taken, precision == recall == 1


def spread(values):
    return " / ".join(f"{each:,.4g}" for each in (min(values), median(values), max(values)))


if __name__ == "__main__":
    header(
        "Target",
        "Learner",
        "k",
        "To learn + to test",
        "Rules",
        "Nonterminals",
        "s",
        f"Equal to {WINDOW}",
    )
    for target, sample, k in TARGETS:
        for learner in LEARNERS:
            name = "dyck, two kinds" if "->" in target else target
            row(name, learner, k, *from_the_command_line(target, sample, k, learner))
    header("Black box", "Learner", "Queries: least / median / most", "Rules", "s", "Both 1.0")
    boxes = ("JSON", is_json, json_value, 8), ("arithmetic", is_arithmetic, expression, 16)
    for name, oracle, draw, tokens in boxes:
        for learner in LEARNERS:
            samples = (seeds(draw, tokens, 100 + seed) for seed in range(SAMPLES))
            runs = [against_a_black_box(oracle, draw, each, learner) for each in samples]
            *figures, exact = zip(*runs, strict=True)
            rounded = ([round(value, 1) for value in values] for values in figures)
            row(name, learner, *map(spread, rounded), f"{sum(exact)} of {SAMPLES}")
