"""How often `check regular` decides a context-free language: `regularity.py [COUNT]`."""

import sys
from collections import Counter
from itertools import islice
from statistics import median
from time import process_time

from random_grammars import passing

from distlearn import Grammar
from distlearn.catalogue import TARGETS
from distlearn_proofs import check_regular, verify


def report(title, grammars):
    outcomes, seconds = Counter(), []
    for grammar in grammars:
        began = process_time()
        verdict = check_regular(grammar, 1)
        seconds.append(process_time() - began)
        outcomes[verdict.outcome.value] += 1
        if verdict.outcome == "unknown":
            print(f"  undecided in {seconds[-1]:.1f} s:", "; ".join(str(grammar).splitlines()))
            continue
        assert verify(verdict), grammar
        if verdict.certificate is not None:
            assert list(verdict.certificate.automaton.words(6)) == list(grammar.words(6)), grammar
    print(f"{title}: {dict(outcomes)}; median {median(seconds):.3f} s, most {max(seconds):.1f} s")


if __name__ == "__main__":
    languages = (target.language for target in TARGETS.values())
    report("catalogue", [each for each in languages if type(each) is Grammar])
    count = int(sys.argv[1]) if sys.argv[1:] else 500
    report("random", islice(passing(lambda _: True, seed=2), count))
