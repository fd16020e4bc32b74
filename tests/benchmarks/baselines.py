"""The two context-free baselines and the class checks, through the API and the command line."""

import random
import resource
import subprocess
import sys
import time
from functools import partial

from timing import header, row, seconds

import distlearn
from distlearn import Grammar, LimitError, Skeleton
from distlearn.trees.skeletons.kind import SKELETONS
from distlearn_proofs import check_locally_testable, check_regular, check_reversible, check_smallest
from distlearn_properties.strategies.regular import random_automaton

STATEMENTS = Grammar.from_text("""
S -> 'if' E S S | 'while' E S | 'set' V E | 'begin' L
L -> 'do' S L | 'end'
E -> 'plus' E E | 'not' E | 'get' V | 'one' | 'zero'
V -> 'x' | 'y' | 'z'
""")


def children_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def command_seconds(lines, learner):
    command = [sys.executable, "-m", "distlearn_cli", "learn", "-", "--learner", learner]
    before = children_seconds()
    subprocess.run(command, input="\n".join(lines).encode(), capture_output=True, check=True)
    return children_seconds() - before


def random_skeleton(generator, tokens):
    nodes, missing = [], 1
    while missing:
        is_inner = not nodes or (len(nodes) < 30 and generator.random() < 0.5)
        nodes.append(generator.randint(1, 3) if is_inner else f"w{generator.randrange(tokens)}")
        missing += (nodes[-1] if is_inner else 0) - 1
    return Skeleton(nodes)


def measure(name, learner, sample, lines, read):
    reading, _ = seconds(partial(read, "\n".join(lines)))
    taken, grammar = seconds(partial(distlearn.learn, sample, learner))
    figures = (f"{each:.2f}" for each in (reading, taken, command_seconds(lines, learner)))
    row(learner, name, len(sample), sum(map(len, sample)), len(grammar.rules), *figures)


def learners():
    header("Learner", "Sample", "Examples", "Size", "Rules", "Reading, s", "API, s", "Command, s")
    for count in (1_000, 10_000):
        for tokens in (2, 1000):
            generator = random.Random(0)
            sample = [random_skeleton(generator, tokens) for _ in range(count)]
            measure(f"{tokens} tokens", "skeletons", sample, [*map(str, sample)], SKELETONS.parse)
        words = STATEMENTS.random_words(count, up_to=40)
        lines = [" ".join(word) for word in words]
        measure("statements", "very-simple", words, lines, distlearn.LEARNERS["strong"].kind.parse)
    header("Tokens in a row", "Outcome", "API, s")
    for count in (8, 10, 11, 12, 26):
        word, start = "abcdefghijklmnopqrstuvwxyz"[:count], time.process_time()
        try:
            outcome = len(distlearn.learn([word, word[0] + word], "very-simple").rules)
        except LimitError:
            outcome = "refused"
        row(count, outcome, f"{time.process_time() - start:.2f}")


def checks():
    header("Check", "States", "Verdict", "CPU, s")
    for states in (10, 50, 500):
        target = random_automaton(random.Random(0), states).minimal()
        jobs = {
            "reversible -k 1": partial(check_reversible, target, 8),
            "locally-testable -k 2": partial(check_locally_testable, target, 8, k=2),
            "locally-testable -k 2 --full": partial(
                check_locally_testable, target, 8, k=2, full=True
            ),
            "regular, a state short": partial(
                check_regular, target, 8, states=len(target.moves) - 1
            ),
            "smallest": partial(check_smallest, target, timeout=10),
        }
        for name, job in jobs.items():
            before = time.process_time() + children_seconds()
            verdict = job()
            taken = time.process_time() + children_seconds() - before
            row(name, len(target.moves), f"{verdict.outcome} ({verdict.method})", f"{taken:.2f}")


if __name__ == "__main__":
    learners()
    checks()
