"""How large a hypothesis is, in a few words.

Protocols tell the formalisms apart, so that none of them has to be loaded for the question.
"""

from collections.abc import Sized
from typing import Protocol, runtime_checkable

from distlearn_cli.output.terminal import plural


@runtime_checkable
class _FeatureGrammar(Protocol):
    features: Sized
    lexical_rules: Sized
    binary_rules: Sized


@runtime_checkable
class _Grammar(Protocol):
    nonterminals: Sized
    rules: Sized


@runtime_checkable
class _Automaton(Protocol):
    moves: Sized
    arcs: Sized


@runtime_checkable
class _RewritingSystem(Protocol):
    axiom: object
    rules: Sized


def size_of(hypothesis: object) -> str | None:
    """None for a formalism that this package does not know."""
    match hypothesis:
        case _FeatureGrammar(features=features, lexical_rules=lexical, binary_rules=binary):
            rules = plural(len(lexical) + len(binary), "rule")
            return f"{rules} over {plural(len(features), 'feature')}"
        case _Grammar(nonterminals=heads):
            return (
                f"{plural(len(hypothesis.rules), 'rule')} over {plural(len(heads), 'nonterminal')}"
            )
        case _Automaton(moves=moves, arcs=arcs):
            return f"{plural(len(moves), 'state')} and {plural(len(arcs), 'arc')}"
        case _RewritingSystem():
            return plural(len(hypothesis.rules), "rewriting rule")
    return None
