"""How many claims about contexts are decided, and whether brute force contradicts any.

    python tests/benchmarks/contexts_reach.py [--grammars 100] [--seed 0] [--check NAME] [--left]

For each check it draws self-embedding grammars that hold in a window of length 8. Brute force then
reads up to 2,000 words, of at most 16 letters, with no parser.
"""

import argparse
from collections import Counter
from functools import partial
from itertools import islice
from statistics import median
from time import process_time

from random_grammars import counted_words, passing

from distlearn import Grammar, Nonterminal, Rule
from distlearn_proofs import (
    check_congruential,
    check_context_deterministic,
    check_finite_context,
    check_finite_kernel,
    verify,
)

WINDOW, LONGEST, MOST_WORDS = 8, 16, 2000


def words(grammar, longest):
    return {word for layer in islice(counted_words(grammar), longest + 1) for word in layer}


def tables(grammar):
    """A length, the words up to it, and those of each nonterminal."""
    total, own = 0, [Grammar([each], grammar.rules) for each in grammar.nonterminals]
    layers = zip(range(LONGEST + 1), *map(counted_words, own), strict=False)
    for longest, *found in layers:  # noqa: B007
        if (total := total + sum(map(len, found))) > MOST_WORDS:
            break
    derived = {each.starts[0]: words(each, longest) for each in own}
    return longest, words(grammar, longest), derived


def cuts(language):
    for word in language:
        for start in range(len(word) + 1):
            for end in range(start, len(word) + 1):
                yield word[:start], word[start:end], word[end:]


def fits_all(left, right, strings, language, longest):
    room = longest - len(left + right)
    return all(left + each + right in language for each in strings if len(each) <= room)


def is_congruential(grammar, _):
    longest, language, derived = tables(grammar)
    return all(
        fits_all(left, right, own, language, longest)
        for own in derived.values()
        for left, right in {(l, r) for l, part, r in cuts(language) if part in own}
    )


def is_context_deterministic(grammar, _):
    longest, language, derived = tables(grammar)
    above = {each: Nonterminal(f"{each}'") for each in derived}
    spine = [
        Rule(above[head], (*body[:at], above[child], *body[at + 1 :]))
        for head, body in grammar.rules
        for at, child in enumerate(body)
        if child in above
    ]
    for each, own in derived.items():
        rules = [*spine, Rule(above[each], ("_",)), *grammar.rules]
        forms = words(Grammar([above[grammar.starts[0]]], rules), min(longest, 10))
        if any(f"{l}_{r}" in forms and part not in own for l, part, r in cuts(language)):
            return False
    return True


def has_these_contexts(grammar, verdict):
    longest, language, derived = tables(grammar)
    for each in verdict.descriptions:
        contexts = [("".join(left), "".join(right)) for left, right in each.members]
        room = longest - max(len(left + right) for left, right in contexts)
        parts = {part for _, part, _ in cuts(language) if len(part) <= room}
        accepted = {part for part in parts if all(l + part + r in language for l, r in contexts)}
        if accepted != {word for word in derived[each.nonterminal] if len(word) <= room}:
            return False
    return True


def has_these_kernels(grammar, verdict):
    longest, language, derived = tables(grammar)
    for each in verdict.descriptions:
        first, *others = ["".join(member) for member in each.members]
        for left, right in {(l, r) for l, part, r in cuts(language) if part == first}:
            is_shared = all(left + other + right in language for other in others)
            if is_shared and not fits_all(
                left, right, derived[each.nonterminal], language, longest
            ):
                return False
    return True


CHECKS = {
    "congruential": (check_congruential, is_congruential),
    "context-deterministic": (check_context_deterministic, is_context_deterministic),
    "finite-context": (check_finite_context, has_these_contexts),
    "finite-context-2": (partial(check_finite_context, k=2), has_these_contexts),
    "finite-kernel": (check_finite_kernel, has_these_kernels),
    "finite-kernel-2": (partial(check_finite_kernel, k=2), has_these_kernels),
}


def measure(name, count, seed, show_left):
    check, is_true = CHECKS[name]
    outcomes, times = Counter(), []

    def holds(grammar):
        return check(grammar, WINDOW, engine="enumerate", timeout=5).outcome == "holds"

    for grammar in islice(passing(holds, seed), count):
        start = process_time()
        verdict = check(grammar, WINDOW)
        times.append(process_time() - start)
        outcome = verdict.outcome.value
        if outcome in ("proved", "refuted"):
            assert verify(verdict).stands, grammar
        if not (outcome == "refuted" or is_true(grammar, verdict)):
            assert outcome != "proved", grammar
            outcome = "left, and false"
        outcomes[outcome] += 1
        if show_left and outcome not in ("proved", "refuted"):
            print(
                f"  {outcome} ({times[-1]:.1f} s):", grammar.to_text().strip().replace("\n", "; ")
            )
    print(
        name, dict(outcomes), f"median {median(times):.2f} s, most {max(times):.1f} s", flush=True
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--grammars", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--check", choices=CHECKS, action="append")
    parser.add_argument("--left", action="store_true", help="print the grammars not decided")
    given = parser.parse_args()
    for each in given.check or CHECKS:
        measure(each, given.grammars, given.seed, given.left)
