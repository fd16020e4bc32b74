"""How many exercises `check equivalent` decides: `python tests/benchmarks/proving_equivalence.py`.

The window ends at length 8, so a longer difference has to be found without it.
"""

from pathlib import Path
from typing import NamedTuple

from distlearn import Grammar
from distlearn_proofs import check_equivalent

WINDOW = 8
FILES = ("course_pairs.txt",)


class Pair(NamedTuple):
    name: str
    reference: Grammar
    answer: Grammar
    is_right: bool


def pairs(file):
    blocks = Path(__file__).with_name(file).read_text(encoding="utf-8").split("\n\n")[1:]
    for name, *lines in map(str.splitlines, blocks):
        reference, answer = (Grammar.from_text(line[2:].replace(" ; ", "\n")) for line in lines)
        yield Pair(name, reference, answer, lines[1].startswith("="))


def decide(pair):
    """The verdict, which must not contradict the mark."""
    verdict = check_equivalent(pair.reference, pair.answer, WINDOW)
    assert verdict.outcome != ("refuted" if pair.is_right else "proved"), pair.name
    return verdict


def main():
    from timing import header, milliseconds, row, seconds

    for file in FILES:
        header("Exercise", "Verdict", "Method", "CPU, ms")
        outcomes = []
        for pair in pairs(file):
            taken, verdict = seconds(lambda pair=pair: decide(pair), budget=0)
            row(pair.name, verdict.outcome.value, verdict.method, milliseconds(taken))
            outcomes.append(verdict.outcome.value)
        proved, refuted = outcomes.count("proved"), outcomes.count("refuted")
        print(f"\n{file}: {proved} proved and {refuted} refuted, of {len(outcomes)}")


if __name__ == "__main__":
    main()
