"""Learning curves and speed of the learners of distributions.

python tests/benchmarks/pac.py                     speed, through the API and the command line
python tests/benchmarks/pac.py LEARNER [TARGET…]   errors over 100 seeds, at each sample size
"""

import os
import statistics
import subprocess
import sys
import tempfile
from functools import cache, partial
from pathlib import Path

from timing import header, milliseconds, row, seconds

import distlearn
from distlearn.catalogue import DISTRIBUTIONS
from distlearn_properties.laws.distributions import error_for
from distlearn_properties.presentations import Setup

SIZES = (100, 300, 1000, 3000, 10_000)
SEEDS = range(1, 101)


def curves(name, targets):
    """Each cell has the runs with an error under 0.05, and the median error."""
    learner = distlearn.LEARNERS[name]
    header(name, *SIZES)
    for each in targets or [d.name for d in Setup(learner).distributions]:
        model = DISTRIBUTIONS[each].model
        error, cells = cache(partial(error_for(learner), target=model)), []
        for size in SIZES:
            samples = (model.random_words(size, seed=seed) for seed in SEEDS)
            errors = [error(distlearn.learn(sample, name)) for sample in samples]
            cells.append(f"{sum(e < 0.05 for e in errors)} ({statistics.median(errors):.3f})")
        row(each, *cells)


def command_seconds(*words):
    before = os.times()
    subprocess.run([sys.executable, "-m", "distlearn_cli", *words], check=True, capture_output=True)
    return sum(os.times()[2:4]) - sum(before[2:4])


def speed():
    header("learner", "target", "words", "draw, ms", "learn, ms", "sample command", "learn command")
    jobs = {"pac-nts": "polish", "pac-distributional": "dyck", "pdfa": "reber"}
    with tempfile.TemporaryDirectory() as folder:
        for name, target in jobs.items():
            model, file = DISTRIBUTIONS[f"random-{target}"].model, str(Path(folder, name))
            for size in (10_000, 100_000, 1_000_000):
                drawing, sample = seconds(partial(model.random_words, size), budget=0.2)
                learning, _ = seconds(partial(distlearn.learn, sample, name), budget=0.2)
                drawn = f"sample catalogue:random-{target} --random {size} -o".split()
                learned = ["learn", file, "--learner", name]
                commands = command_seconds(*drawn, file), command_seconds(*learned)
                row(name, target, size, *map(milliseconds, (drawing, learning, *commands)))


if __name__ == "__main__":
    curves(sys.argv[1], sys.argv[2:]) if sys.argv[1:] else speed()
