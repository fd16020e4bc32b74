"""Comparing grammars by shape, for learners that promise one."""

from collections.abc import Sequence

from distlearn import Grammar, Nonterminal, Word, isomorphism, trim
from distlearn_properties.laws.comparison import BrokenLawError
from distlearn_properties.laws.text import Learn

_SHOWN_RULES = 30


def _without_start_rule(grammar: Grammar) -> Grammar:
    """S → A, as the only rule of S, says no more than that A is the start symbol."""
    grammar = trim(grammar)
    match [body for head, body in grammar.rules if head in grammar.starts]:
        case [(Nonterminal() as only,)]:
            return trim(Grammar([only], grammar.rules))
    return grammar


def finds_the_canonical_grammar(learn: Learn, canonical: Grammar, sample: Sequence[Word]) -> None:
    """learn(D) ≅ the canonical grammar, but for useless rules and a start rule S → A."""
    found = learn(sample)
    if not isinstance(found, Grammar):
        fault = "the result is not a context-free grammar"
    elif isomorphism(_without_start_rule(found), _without_start_rule(canonical)) is None:
        fault = f"the grammar {_listed(found)} is not isomorphic to {_listed(canonical)}"
    else:
        return
    raise BrokenLawError("finds the canonical grammar", sample, None, fault)


def _listed(grammar: Grammar) -> str:
    rules = [*map(str, grammar.rules[:_SHOWN_RULES]), *"…"[: len(grammar.rules) > _SHOWN_RULES]]
    return "{" + "; ".join(rules) + "}"
