"""Equivalence with each engine. Run `python tests/benchmarks/equivalence.py`.

Times are CPU seconds, child processes included. A check is stopped after PATIENCE seconds.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from checks import TEN_LETTERS, cpu_seconds
from timing import header, row

from distlearn import Grammar, learn
from distlearn_proofs import Engine, check_equivalent

PATIENCE = 10
LITERAL = learn(["c", "aca", "bcb", "abcba", "aacaa"], literal=True).to_text()
GREIBACH = "S -> a B | b A\nA -> a | a S | b A A\nB -> b | b S | a B B"
PEELED = "S -> z | " + " | ".join(f"{each} {each.upper()}" for each in "abcdefghij")
PEELED += "".join(f"\n{each.upper()} -> S {each}" for each in "abcdefghij")
CASES = [
    ("marked palindromes, literal", LITERAL, "S -> a S a | b S b | c", 31),
    ("equal a and b, no certificate", "S -> S S | a S b | b S a | a b | b a", GREIBACH, 18),
    ("equal a and b, with ε", "S -> S S | a S b | b S a | ε", "S -> a S b S | b S a S | ε", 18),
    ("marked palindromes, ten letters", PEELED, TEN_LETTERS, 21),
]


def in_process(first, second, up_to, engine):
    first, second = Grammar.from_text(first), Grammar.from_text(second)
    return str(check_equivalent(first, second, up_to, engine=engine, timeout=PATIENCE))


def as_command(first, second, up_to, engine):
    with TemporaryDirectory() as folder:
        for name, text in (("first", first), ("second", second)):
            Path(folder, name).write_text(text, encoding="utf-8")
        line = f"check equivalent first second --up-to {up_to} --engine {engine}"
        command = [sys.executable, "-m", "distlearn_cli", *line.split(), f"--timeout={PATIENCE}"]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def measure(run, *arguments):
    start = cpu_seconds()
    verdict = run(*arguments)
    return f"{cpu_seconds() - start:.2f} s, {verdict.splitlines()[0].partition(':')[0]}"


if __name__ == "__main__":
    header("Grammars", "Bound", "Through", *Engine)
    for name, first, second, up_to in CASES:
        for way, run in (("API", in_process), ("command", as_command)):
            row(name, up_to, way, *(measure(run, first, second, up_to, each) for each in Engine))
