"""Run the learners on random targets, and print a Markdown table of the outcomes.

From the project's root: python -m tests.random_targets.table --help
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from statistics import median

from .runs import CRASHED, OUTCOMES, OVER_TIME, RIGHT, SECONDS, run, seeds_of
from .suites import FULL_COUNT, GENERATORS, SUITES

COLUMNS = ("learner", "targets", "oracle", "runs", *OUTCOMES, "median s", "worst s")


def line(cells):
    return f"| {' | '.join(map(str, cells))} |"


HEADER = line(map(str.capitalize, COLUMNS)) + "\n" + line(["---"] * len(COLUMNS))


def row(learner, family, oracle, runs, seconds=SECONDS):
    """A run that was allowed longer, and was right only after `seconds`, counts as over time."""
    tally = Counter(
        OVER_TIME if r.outcome == RIGHT and r.seconds > seconds else r.outcome for r in runs
    )
    times = [each.seconds for each in runs]
    figures = [
        *(tally[outcome] for outcome in OUTCOMES),
        f"{median(times):.2f}",
        f"{max(times):.2f}",
    ]
    return line([f"`{learner}`", family, oracle, len(runs), *figures])


def saved_row(suite):
    """Where a deep run of the tests leaves it."""
    return Path(__file__).parents[2] / "build" / "random_targets" / f"{'-'.join(suite)}.md"


def failure(learner, family, oracle, each):
    title = f"{learner}, {family}, oracle {oracle}, seed {each.seed}"
    return f"\n{title}: {each.outcome} after {each.seconds:.1f} s\n{each.details}"


def arguments(argv):
    parser = argparse.ArgumentParser(prog="python -m tests.random_targets.table")
    parser.add_argument("--learner", nargs="+", choices=sorted({name for name, _, _ in SUITES}))
    parser.add_argument("--family", choices=list(GENERATORS))
    parser.add_argument("--oracle", choices=["language", "function", "none"])
    parser.add_argument("--count", type=int, help="distinct targets: 1,000 automata, or else 200")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=SECONDS, help="CPU time for one run")
    parser.add_argument("--failures", action="store_true", help="describe each run that failed")
    parser.add_argument("--saved", action="store_true", help="print the last deep run's rows")
    return parser.parse_args(argv)


def main(argv=None):
    given, failures = arguments(argv), []
    print(HEADER)
    if given.saved:
        for suite in SUITES:
            path = saved_row(suite)
            print(path.read_text(encoding="utf-8") if path.exists() else line([*suite, "not run"]))
        return
    with ProcessPoolExecutor(given.jobs) if given.jobs > 1 else nullcontext() as pool:
        for suite in SUITES:
            learner, family, oracle = suite
            wanted = (
                given.learner or [learner],
                [given.family or family],
                [given.oracle or oracle],
            )
            if not all(value in values for value, values in zip(suite, wanted, strict=True)):
                continue
            count = given.count or FULL_COUNT[family]
            seeds = seeds_of(GENERATORS[family][learner], given.first, count)
            runs = list(
                (pool.map if pool else map)(partial(run, *suite, seconds=given.seconds), seeds)
            )
            print(row(*suite, runs, given.seconds), flush=True)
            shown = set(OUTCOMES) - {RIGHT} if given.failures else {CRASHED}
            failures += [failure(*suite, each) for each in runs if each.outcome in shown]
    print(*failures, sep="\n")


if __name__ == "__main__":
    main()
