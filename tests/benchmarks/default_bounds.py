"""The CPU time of each check on the catalogue, when it chooses its own bound.

python tests/benchmarks/default_bounds.py [ENGINE [CHECK...]]
"""

import os
import sys
from collections import Counter
from statistics import median

from distlearn import Grammar, InputError, Language
from distlearn.catalogue import TARGETS
from distlearn_proofs.checks.entry import Takes
from distlearn_proofs.registry import CHECKS

engine, *names = sys.argv[1:] or ["auto"]


def seconds():
    """Z3's process counts too, once it has ended."""
    return sum(os.times()[:4])


def operands_for(entry, language):
    wanted = {Takes.GRAMMAR: Grammar, Takes.LANGUAGE: Language, Takes.ANY_LANGUAGE: object}
    if not all(isinstance(language, wanted.get(each.takes, object)) for each in entry.operands):
        return None
    words = iter(language.alphabet * 2 if isinstance(language, Language) else ())
    return [[next(words)] if each.takes is Takes.WORD else language for each in entry.operands]


print("| Check | Languages | Unknown | Median | Slowest |\n| --- | ---: | ---: | ---: | --- |")
for name in names or [name for name, entry in CHECKS.items() if entry.bound is not None]:
    entry, times, outcomes = CHECKS[name], {}, Counter()
    options = {"states": 8} if name == "regular" else {}
    for target in TARGETS.values():
        if (operands := operands_for(entry, target.language)) is not None:
            began = seconds()
            try:
                verdict = entry.run(*operands, engine=engine, timeout=20, **options)
            except InputError:
                continue
            times[target.name] = seconds() - began
            outcomes[verdict.outcome] += 1
    slowest = sorted(times, key=times.get, reverse=True)[:2]
    row = [name, len(times), outcomes["unknown"], f"{median(times.values()):.2f} s"]
    row.append(", ".join(f"{times[each]:.2f} s ({each})" for each in slowest))
    print(f"| {' | '.join(map(str, row))} |", flush=True)
