"""Tree learners, the parser and the reader. Give a file of Penn brackets to time it too."""

import resource
import subprocess
import sys
import tempfile
from itertools import islice
from pathlib import Path

from timing import header, milliseconds, row, seconds

import distlearn
from distlearn.catalogue import find_target
from distlearn.catalogue.trees import TARGETS
from distlearn.trees.kind import TREES

LEARNERS = ("tree-substitutable", "tree-finite-kernel", "tree-finite-context")


def window(language):
    return list(islice(language.examples(41), 500))


def on_the_command_line(sample, options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sample")
        path.write_text("".join(f"{tree}\n" for tree in sample), encoding="utf-8")
        command = [sys.executable, "-m", "distlearn_cli", "learn", str(path), *options]
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        text = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
        taken = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return taken, distlearn.TreeGrammar.from_text(text)


def learners():
    header(
        "Language", "Learner", "API, ms", "Command, ms", "Rules", "Right on 500 trees or 41 nodes"
    )
    for target in TARGETS:
        sample = target.language.characteristic_sample()
        for name in LEARNERS[distlearn.Family.TREE_SUBSTITUTABLE in target.outside :]:
            oracle = {} if name == LEARNERS[0] else {"oracle": target.predicate}
            taken, _ = seconds(lambda: distlearn.learn(sample, name, **oracle), 0.1)  # noqa: B023
            options = ["--learner", name, *["--oracle", f"catalogue:{target.name}"] * bool(oracle)]
            whole, learned = on_the_command_line(sample, options)
            own = window(learned)
            is_right = own == window(target.language) and all(map(target.predicate, own))
            row(
                target.name,
                name,
                milliseconds(taken),
                milliseconds(whole),
                len(learned.rules),
                is_right,
            )


def parsing():
    header("Input", "Nodes", "Listing, ms", "Reading, ms", "Parsing, ms", "Parsing / reading")
    for name, size in (
        ("tree-true", 10),
        ("tree-true", 12),
        ("tree-three-chains", 600),
        ("tree-three-chains", 1900),
    ):
        language = find_target(name).language
        listing, trees = seconds(lambda: list(language.examples(size)), 0)  # noqa: B023
        text = "\n".join(map(str, trees))
        reading, _ = seconds(lambda: TREES.parse(text), 0)  # noqa: B023
        taken, answers = seconds(lambda: language.accepts(trees), 0)  # noqa: B023
        assert all(answers)
        times = map(milliseconds, (listing, reading, taken))
        row(name, f"{sum(map(len, trees)):,}", *times, f"{taken / reading:.1f}")


def treebank(path):
    trees = TREES.parse(Path(path).read_text(encoding="utf-8"))
    header("Trees", "Nodes", "Rank", "Learning, ms", "Rules")
    for rank in range(3):
        taken, learned = seconds(lambda: distlearn.learn(trees, LEARNERS[0], rank=rank), 0)  # noqa: B023
        assert all(learned.accepts(trees))
        row(len(trees), sum(map(len, trees)), rank, milliseconds(taken), len(learned.rules))


if __name__ == "__main__":
    if sys.argv[1:]:
        treebank(sys.argv[1])
    else:
        learners()
        parsing()
