"""How far `check substitutable` reaches: `python tests/benchmarks/proving_substitutability.py`.

Each argument is SEED:COUNT, for that many random grammars. The search was tuned on seed 1.
"""

import sys
from collections import Counter, defaultdict
from itertools import chain, groupby, islice, permutations
from statistics import median

from proving_cases import CASES, read
from random_grammars import LONGEST_WINDOW, _without_names, passing
from timing import header, milliseconds, row, seconds

from distlearn.catalogue import TARGETS
from distlearn_proofs import check_substitutable, verify

WORDS, MORE_WORDS = 100, 150
RUNS = ("100:230", "101:90", "102:90", "103:90")


NAMED = [
    (name + ", k = l = 1" * k, rules, k)
    for name, rules, true, _ in CASES
    if "finite" not in true
    for k in range(1 + ("1,1-substitutable" in true))
]


def has_violation(words, bound):
    """Whether the definition fails on words that all have at most `bound` letters."""
    parts, contexts = defaultdict(list), defaultdict(list)
    for word in sorted(words, key=len):
        for end in range(1, len(word) + 1):
            for start in range(end):
                context = word[:start], word[end:]
                parts[context].append(word[start:end])
                contexts[word[start:end]].append(context)
    # The first part, a shortest one, can stand for all that share its context.
    pairs = {(first, v) for first, *others in parts.values() for v in others}
    for u, v in chain.from_iterable(map(permutations, pairs)):
        for left, right in contexts[u]:
            if len(word := left + v + right) > bound:
                break
            if word not in words:
                return True
    return False


def window(grammar, size):
    """The least bound whose window has that many words, if the window has no violation."""
    words, checked = set(), 0
    for length, layer in groupby(grammar.words(LONGEST_WINDOW), key=len):
        words.update(map("".join, layer))
        # Most grammars fail on a few words, and the rest are tried only on a full window.
        if len(words) >= size or (checked < 12 and len(words) > 2 * checked + 2):
            if has_violation(words, length):
                return None
            checked = len(words)
        if len(words) >= size:
            return length
    return None


def judged(grammar, widens):
    """The time and the verdict, which `verify` and brute force on a wider window must bear out."""
    taken, verdict = seconds(lambda: check_substitutable(grammar, 1), budget=0)
    if verdict.outcome in ("proved", "refuted"):
        assert verify(verdict.to_json()).stands, grammar
    if verdict.outcome == "proved" and widens:
        words = list(islice(grammar.words(LONGEST_WINDOW), MORE_WORDS + 1))
        bound = len(words[-1]) - 1  # the last length may be cut short
        known = {"".join(word) for word in words}
        assert not has_violation(known, bound), grammar
    return taken, verdict


def named():
    header("Language", "Verdict", "Method", "CPU, ms")
    for name, rules, k in NAMED:
        grammar = read(rules)
        taken, verdict = seconds(lambda g=grammar, k=k: check_substitutable(g, k=k, l=k), budget=0)
        row(name, verdict.outcome.value, verdict.method, milliseconds(taken))
    grammars = [each.grammar for each in TARGETS.values() if each.is_context_free]
    results = [seconds(lambda g=g: check_substitutable(g), budget=0) for g in grammars]
    outcomes = Counter(verdict.outcome.value for _, verdict in results)
    row("The catalogue, the slowest", dict(outcomes), "", milliseconds(max(t for t, _ in results)))


def report(grammars):
    """The bound is 1, so that no window decides anything."""
    times = defaultdict(list)
    for number, grammar in enumerate(grammars):
        taken, verdict = judged(grammar, widens=number % 5 == 0)
        is_decided = verdict.outcome in ("proved", "refuted")
        times[(verdict.outcome.value, verdict.method) if is_decided else ("left", "")].append(taken)
        if not is_decided:
            print("left:", str(grammar).replace("\n", "; "), flush=True)
    header("Verdict", "Method", "Grammars", "Median CPU, ms", "Most")
    for key, own in sorted(times.items()):
        row(*key, len(own), milliseconds(median(own)), milliseconds(max(own)))


def drawn(runs, seen):
    """Grammars that pass the window, and are not renamings of those `seen`."""
    for run in runs:
        seed, count = map(int, run.split(":"))
        grammars = passing(lambda grammar: window(grammar, WORDS), seed)
        for grammar in islice((g for g in grammars if _without_names(g) not in seen), count):
            seen.add(_without_names(grammar))
            yield grammar


def failing(count):
    """Grammars in which brute force finds a violation. None of them may be proved."""

    def fails(grammar):
        words = list(map("".join, islice(grammar.words(12), 20)))
        return words and has_violation(set(words), len(words[-1]) - 1)

    grammars = islice(passing(fails, 0), count)
    outcomes = Counter(check_substitutable(grammar, 1).outcome.value for grammar in grammars)
    assert "proved" not in outcomes
    print(f"\nOf {count} grammars that brute force refutes: {dict(outcomes)}")


if __name__ == "__main__":
    named()
    report(drawn(sys.argv[1:] or RUNS, set()))
    failing(500)
