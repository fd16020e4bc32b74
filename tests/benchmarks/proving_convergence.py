"""The reach of the proofs of unique primes and of convergence, and whether any is contradicted.

python tests/benchmarks/proving_convergence.py [GRAMMARS [SEED]]
"""

import sys
import time
from collections import Counter, defaultdict
from itertools import islice
from random import Random

from random_grammars import passing
from timing import header, milliseconds, row, seconds

from distlearn import Grammar, InputError, LimitError, characteristic_sample, isomorphism, learn
from distlearn.cancellative import prove
from distlearn.catalogue import TARGETS
from distlearn.primes import canonical_grammar, observed_congruence, primes
from distlearn.spec import kl_substitutable
from distlearn_proofs import check_converges, check_substitutable, check_unique_primes, verify

LEARNERS = {"substitutable": 0, "kl-substitutable": 1, "strong": 0}
"""With the k and l of each."""
OTHERS = {
    "bracketed sums": "E -> '(' E '+' E ')' | '(' E '*' E ')' | 'x' | 'y'",
    "a²ⁿcb³ⁿ": "S -> a a S b b b | c",
    "weighted mirror": "S -> a S x | b S x x | c",
    "twice as many a": "S -> S S | a S a S b | a S b S a | b S a S a | ε",
}


def named():
    targets = {each.name: each.language for each in TARGETS.values()}
    targets = {name: g for name, g in targets.items() if isinstance(g, Grammar)}
    targets = {name: g for name, g in targets.items() if check_substitutable(g, 0).certificate}
    return targets | {name: Grammar.from_text(text) for name, text in OTHERS.items()}


def time_the_named():
    header("Language", "unique-primes", *LEARNERS)
    for name, grammar in named().items():
        jobs = [lambda g=grammar: check_unique_primes(g)]
        jobs += [lambda g=grammar, n=n: check_converges(g, None, n) for n in LEARNERS]
        timed = [seconds(job, 0) for job in jobs]
        row(name, *(f"{v.outcome.value}, {milliseconds(taken)} ms" for taken, v in timed))


def shortest(grammar, count):
    return list(islice(grammar.words(16), count))


def contradicts(grammar, learner, base, verdict, random):
    """Whether actual samples show the verdict to be wrong. Small ones go to the specification."""

    def build(sample):
        if learner == "strong" or sum(len(word) ** 2 for word in sample) > 1500:
            return learn(sample, learner, literal=learner == "strong", max_size=1_000_000)
        return kl_substitutable.build(set(sample), LEARNERS[learner], LEARNERS[learner])

    if (failure := verdict.witness) is not None:
        if not (set(base) <= set(failure.sample) and all(grammar.accepts(failure.sample))):
            return True
        learned = build(failure.sample)
        if failure.fault.endswith("word"):
            return (failure.word in learned) == (failure.word in grammar)
        further = [failure.word] if failure.fault == "unsettled" else []
        further = further or characteristic_sample(grammar, "strong")
        return isomorphism(learned, build([*failure.sample, *further])) is not None
    window = shortest(grammar, 60)
    for more in ([], random.sample(window, min(4, len(window))), window[:25]):
        learned = build([*base, *more])
        if shortest(learned, 60) != window:
            return True
        if learner == "strong" and not isomorphism(learned, canonical_grammar(grammar).grammar):
            return True
    return False


def judge(grammar, random, tally, slowest):
    def run(name, job):
        start = time.process_time()
        verdict = job()
        slowest[name] = max(slowest[name], time.process_time() - start)
        tally[name][verdict.outcome.value] += 1
        if verdict.outcome in ("holds", "unknown"):
            print(name, verdict, grammar, sep="\n", file=sys.stderr)
        elif not verify(verdict):
            wrong(name, verdict)
        return verdict

    def wrong(name, verdict):
        tally[name]["contradicted"] += 1
        print("CONTRADICTED", name, verdict, grammar, sep="\n", file=sys.stderr)

    verdict = run("unique-primes", lambda: check_unique_primes(grammar))
    if verdict.outcome == "proved" and verdict.factorisation:
        tally["unique-primes"]["listed"] += 1
        sample = [*characteristic_sample(grammar, "strong"), *shortest(grammar, 60)]
        seen = tuple(each.least for each in primes(observed_congruence(sample)))
        if seen != verdict.factorisation.primes:
            wrong("unique-primes", verdict)
    for learner in LEARNERS:
        window = shortest(grammar, random.choice((6, 12, 30)))
        for drawn in (None, [word for word in window if random.random() < 0.8]):
            name = f"{learner}, {'its own' if drawn is None else 'a random'} sample"
            verdict = run(name, lambda n=learner, d=drawn: check_converges(grammar, 8, n, sample=d))
            if verdict.outcome in ("proved", "refuted"):
                try:
                    base = characteristic_sample(grammar, learner) if drawn is None else drawn
                except InputError:
                    base = characteristic_sample(grammar)
                try:
                    if contradicts(grammar, learner, base, verdict, random):
                        wrong(name, verdict)
                except LimitError:
                    tally[name]["too large to test"] += 1


def main(count=100, seed=0):
    random, tally, slowest = Random(seed), defaultdict(Counter), Counter()
    for grammar in islice(passing(prove, seed), count):
        judge(grammar, random, tally, slowest)
    header("Check", "Verdicts", "Slowest, ms")
    for name, counts in tally.items():
        listed = ", ".join(f"{each} {number}" for each, number in sorted(counts.items()))
        row(name, listed, milliseconds(slowest[name]))


if __name__ == "__main__":
    if not sys.argv[1:]:
        time_the_named()
    main(*map(int, sys.argv[1:]))
