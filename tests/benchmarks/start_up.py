"""Whole commands, start-up included, beside a Python that does nothing. Wall time, median of 9.

Run `python tests/benchmarks/start_up.py` from the repository's root, with a Python that has the
wheel installed.
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from learning import palindromes, sentences
from timing import header, row


def wall(*arguments, exit_code=0):
    times = []
    for _ in range(9):
        start = time.perf_counter()
        done = subprocess.run([sys.executable, *arguments], capture_output=True)
        times.append(time.perf_counter() - start)
        assert done.returncode == exit_code, done.stderr
    return f"{statistics.median(times):.2f}"


def learning(words, exit_code=0):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sample.txt")
        path.write_text("".join(" ".join(word) + "\n" for word in words), encoding="utf-8")
        return wall("-m", "distlearn_cli", "learn", path, exit_code=exit_code)


if __name__ == "__main__":
    rng = random.Random(0)
    header("Command", "s")
    row("`python -c pass`", wall("-c", "pass"))
    row("`learn`, five words", learning(["c", "aca", "bcb", "abcba", "aacaa"]))
    row("`learn`, 10,000 palindromes", learning(palindromes(rng, 10_000)))
    row("`learn`, 1,000 sentences", learning(sentences(rng, 1000)))
    too_large = [rng.choices("abcd", k=100) for _ in range(10_000)]
    row("`learn`, refusing 10,000 words of 100 tokens", learning(too_large, exit_code=2))
