"""Looking for a violation among the substitutions that a grammar's own sample suggests.

The characteristic sample uses every rule, however long its words must be. The learner would join
the substrings that have one key there, so each is tried in the contexts of the others. The words
that this makes are the next round's sample. That suits every variant.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from itertools import combinations_with_replacement, islice

from distlearn import Context, Grammar, LimitError, Progress
from distlearn.context_free.characteristic import rule_witnesses
from distlearn.context_free.typed_form import typed_grammar
from distlearn.words.alphabet import Alphabet, Packed, packed_shortlex
from distlearn.work import Budget
from distlearn_proofs.certificates.variant import Variant
from distlearn_proofs.checks.substitutability.violation import Violation

_STEPS = 150_000
_LONGEST_WORD = 300
_MOST_RULES = 1_000
_FIRST_WORDS = 16

_Context = tuple[Packed, Packed]
_Occurrence = tuple[_Context, Packed]
_Demand = tuple[_Occurrence, _Occurrence, _Context]
"""Occurrences of u and of v with one key, and another context of u."""


def sampled_violation(grammar: Grammar, variant: Variant, progress: Progress) -> Violation | None:
    """None proves nothing, and a violation need not be the least."""
    alphabet = Alphabet(grammar.alphabet)

    def unpacked(context: _Context) -> Context:
        return Context(*map(alphabet.unpack, context))

    with Budget(_STEPS, progress=progress, step="trying substitutions") as budget:
        sample = set(map(alphabet.pack, _first_sample(grammar, variant)))
        while demands := _demands(sample, variant, budget):
            words = sorted(demands, key=packed_shortlex)[: 4 * len(sample)]
            budget.spend(sum(len(word) * (1 + len(word) // 16) for word in words))
            answers = grammar.accepts(map(alphabet.unpack, words), progress=progress)
            if not all(answers):
                (shared, u), (other, v), separating = demands[words[answers.index(False)]]
                contexts = map(unpacked, (shared, separating, other))
                return Violation(alphabet.unpack(u), alphabet.unpack(v), *contexts)
            sample.update(words[: len(sample)])
    return None


def _first_sample(grammar: Grammar, variant: Variant) -> Iterator[tuple[str, ...]]:
    """The shortest words, and the characteristic samples with and without types."""
    with suppress(LimitError):
        yield from islice(grammar.words(_LONGEST_WORD, max_words=_MOST_RULES), _FIRST_WORDS)
    with suppress(LimitError):
        yield from rule_witnesses(grammar, _LONGEST_WORD)
        if variant.k + variant.l:
            typed = typed_grammar(grammar, variant.k, variant.l, _MOST_RULES)
            yield from rule_witnesses(typed, _LONGEST_WORD)[: 8 * _FIRST_WORDS]


def _demands(sample: set[Packed], variant: Variant, budget: Budget) -> dict[Packed, _Demand]:
    """The new words that one substitution makes. Each substring is paired with its key's least."""
    contexts: defaultdict[Packed, list[_Context]] = defaultdict(list)
    groups: defaultdict[Hashable, dict[Packed, _Context]] = defaultdict(dict)
    for context, part in _occurrences(sorted(sample, key=packed_shortlex), variant, budget):
        contexts[part].append(context)
        if (key := variant.grouping.key(context, part)) is not None:
            groups[key].setdefault(part, context)
    demands: dict[Packed, _Demand] = {}
    paired = set()
    for group in groups.values():
        least = min(group, key=packed_shortlex)
        for part in group:
            for u, v in ((least, part), (part, least)):
                if u != v and (u, v) not in paired:
                    paired.add((u, v))
                    # The shortest contexts come first, and a few of them keep the work linear.
                    budget.spend(len(tried := contexts[u][:_FIRST_WORDS]))
                    for left, right in tried:
                        if (word := left + v + right) not in sample:
                            demands.setdefault(word, ((group[u], u), (group[v], v), (left, right)))
    return demands


def _occurrences(
    words: Iterable[Packed], variant: Variant, budget: Budget
) -> Iterator[_Occurrence]:
    for word in words:
        budget.spend(len(word) ** 2 // 2)
        for start, end in combinations_with_replacement(range(len(word) + 1), 2):
            if end - start >= variant.shortest:
                yield (word[:start], word[end:]), word[start:end]
