"""Every registered learner and every check, at a usual size and at ten times that.

python tests/benchmarks/everything.py [NAME...] [--seed N]   the table
python tests/benchmarks/everything.py [NAME...] --limits     each learner at and past its limits

A NAME is a learner, `check:` and a check, or all `learners` or `checks`. Each figure is from a
process of its own, with 2 GB of memory. Times are CPU time, with a solver's. Where a cell has two
figures, they are for the two sizes. Growth and the ratio to reading are those of the API, at the
larger size. Reading a check's input includes listing its window, where that is what grows.
"""

import argparse
import json
import os
import random
import resource
import shlex
import tempfile
import time
from pathlib import Path

from cases import checks, extremes, learners
from cases.running import COMMAND, aside, keep_bytecode, run
from timing import header, milliseconds, row

from distlearn import LEARNERS
from distlearn_proofs.registry import CHECKS

SECONDS = 20
_NOTHING_READ = 1e-4
GROUPS = {"learners": list(LEARNERS), "checks": [f"check:{name}" for name in CHECKS]}
CASES = learners.CASES | {f"check:{name}": case for name, case in checks.CASES.items()}


def write(name, size, seed, folder):
    """The case's files, and its command line."""
    for file, text in CASES[name].files(random.Random(f"{name} {seed}"), size).items():
        Path(folder, file).write_text(text, encoding="utf-8")
    return shlex.split(CASES[name].arguments(size))


def _timed(function, *arguments):
    """Under a cap on CPU time, `process_time` moves only in ticks of several milliseconds."""

    def spent():
        return time.thread_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    start = spent()
    result = function(*arguments)
    return spent() - start, result


def through_the_api(name, size):
    """Runs in a process of its own. The job runs once, as it may leave tables in its input."""
    case = CASES[name]
    case.read(size)  # loads the modules
    reading, given = _timed(case.read, size)
    print(json.dumps([reading, _timed(case.job, given, size)[0]]))


def outcome(done):
    """How a run ended. Python's exit code after a traceback is that of a refutation."""
    if done.is_stopped:
        return f"over {done.seconds:.0f} s"
    if done.is_refusal:
        return "refused"
    has_result = done.code == 0 or (done.code in (1, 3) and done.first_line)
    return "result" if has_result else f"FAILED ({done.code})"


def measure(name, size, seed, folder):
    """The command's run, and the API's times to read and to work, if it finishes."""
    command = run([*COMMAND, *aside(write, name, size, seed, folder), "--json"], folder, SECONDS)
    if outcome(command) != "result":
        return command, outcome(command), None
    with Path(folder, "stdout").open(encoding="utf-8") as output:
        found = json.load(output) if name.startswith("check:") else {}
    verdict = found.get("lemmas", [found])[-1].get("verdict", "result")
    api = run([os.path.abspath(__file__), name, "--api", size], folder, SECONDS)
    return command, verdict, json.loads(api.first_line) if api.code == 0 else None


def _both(values):
    return " / ".join(values)


def table(names, seed, folder):
    columns = "Command, s", "Peak, MB", "API, ms", "÷ reading", "Growth", "Outcome"
    header("Case", "Usual size", *columns)
    for name in names:
        case = CASES[name]
        sizes = case.size, 10 * case.size
        commands, outcomes, times = zip(
            *(measure(name, size, seed, folder) for size in sizes), strict=True
        )
        usual, large = times
        row(
            f"`{name}`",
            f"{case.size:,} {case.what}",
            _both(f"{each.seconds:.2f}" for each in commands),
            _both(f"{each.megabytes:,.0f}" for each in commands),
            _both(milliseconds(each[1]) if each else "–" for each in times),
            f"{large[1] / large[0]:,.1f}" if large and large[0] > _NOTHING_READ else "–",
            f"{large[1] / usual[1]:.1f}" if usual and large else "–",
            _both(dict.fromkeys(outcomes)),
        )


def limits(names, folder):
    header("Learner", *extremes.SHAPES.values())
    for name in filter(LEARNERS.__contains__, names):
        runs = (extremes.attempt(name, shape, folder) for shape in extremes.SHAPES)
        cells = (f"{outcome(r)}, {r.seconds:.1f} s, {r.megabytes:,.0f} MB" for r in runs)
        row(f"`{name}`", *cells)


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--limits", action="store_true")
    parser.add_argument("--api", type=int, help=argparse.SUPPRESS)
    given = parser.parse_args()
    names = [name for each in given.names or GROUPS for name in GROUPS.get(each, [each])]
    if unknown := [name for name in names if name not in CASES]:
        parser.error(f"no case is named {', '.join(unknown)}")
    if given.api is not None:
        return through_the_api(*names, given.api)
    with tempfile.TemporaryDirectory() as folder:
        keep_bytecode(folder)
        return limits(names, folder) if given.limits else table(names, given.seed, folder)


if __name__ == "__main__":
    main()
