"""In a finite language, a nonterminal that no small set describes. Every set is tried.

Write X▷ for the contexts that accept all the strings of X, and C◁ for the strings that all the
contexts of C accept. A set of strings describes X▷◁, and a set of contexts C◁. For the nonterminal
A that must be L(G,A)▷◁ or, in the strong sense, L(G,A) itself.
"""

from collections import defaultdict
from itertools import chain, combinations, product

from distlearn import Context, Grammar, Nonterminal, Symbol, Word
from distlearn.text.json_codec import Name
from distlearn.work import Budget
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.symbols import useful_part
from distlearn_proofs.certificates.witnesses.shapes import Witness


class Undescribed(Witness):
    """Of the witness, only the nonterminal is needed."""

    nonterminal: Name


def flaw(claim: Obligation, witness: Undescribed) -> str | None:
    """Why the nonterminal does not refute the claim. An infinite language exhausts the budget."""
    grammar, head = useful_part(claim.grammar("grammar")), Nonterminal(witness.nonterminal)
    if head not in grammar.nonterminals:
        return f"{head} is not a useful nonterminal"
    budget, k = claim.budget(), claim.number("k")
    derived = _derived(grammar, budget)
    contexts: defaultdict[Word, set[Context]] = defaultdict(set)
    strings: defaultdict[Context, set[Word]] = defaultdict(set)
    for word in set().union(*(derived[start] for start in grammar.starts)):
        budget.spend(len(word) ** 2)
        for i, j in combinations(range(len(word) + 2), 2):
            context, part = Context(word[:i], word[j - 1 :]), word[i : j - 1]
            contexts[part].add(context)
            strings[context].add(part)

    def accepted(some: set[Context]) -> set[Word]:
        budget.spend(sum(len(strings[each]) for each in some))
        return set.intersection(*(strings[each] for each in some))

    def shared(some: set[Word]) -> set[Context]:
        return set.intersection(*(contexts[each] for each in some))

    # A useful nonterminal has a context, and any member of a describing set must fit it.
    own, around = derived[head], shared(derived[head])
    wanted = own if claim.flag("strong") else accepted(around)
    if claim.check == "finite-kernel":
        sets = (combinations(wanted, size) for size in range(1, min(k, len(wanted)) + 1))
        described = (accepted(shared(set(each))) for each in chain.from_iterable(sets))
    else:
        groups = (combinations(around, size) for size in range(1, min(k, len(around)) + 1))
        described = (accepted(set(each)) for each in chain.from_iterable(groups))
    if wanted in described:
        return f"some set describes {head}"
    claim.facts.append(f"the language is finite, and no set of at most {k} describes {head}")
    return None


def _derived(grammar: Grammar, budget: Budget) -> dict[Symbol, set[Word]]:
    derived: dict[Symbol, set[Word]] = {each: set() for each in grammar.nonterminals}
    derived.update({token: {(token,)} for token in grammar.alphabet})
    before = None
    while before != (before := sum(map(len, derived.values()))):
        for head, body in grammar.rules:
            for parts in product(*(derived[each] for each in body)):
                budget.spend(1 + sum(map(len, parts)))
                derived[head].add(tuple(chain.from_iterable(parts)))
    return derived


UNDESCRIBED = Checker(Undescribed.read, flaw, ("k", "strong"))
