"""Probabilistic grammars and automata as JSON: the plain formats, with lists of probabilities.

A probability is a string such as "1/3", or a number.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction

from distlearn.automata import json_format as automaton_json
from distlearn.automata.table import NamedArc
from distlearn.context_free import json_format as grammar_json
from distlearn.context_free.rules import Rule
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal
from distlearn.probabilistic.weights import Choice, spell
from distlearn.text.json_data import Json
from distlearn.words.word import Token


def grammar_data(starts: Mapping[Nonterminal, Fraction], rules: Mapping[Rule, Fraction]) -> Json:
    plain = grammar_json.to_data(tuple(starts), tuple(rules))
    return _extended(plain, "pcfg", start=starts.values(), rule=rules.values())


def grammar_from_data(data: object) -> tuple[dict[Nonterminal, str], dict[Rule, str]]:
    from distlearn.text import json_shapes

    starts, rules = grammar_json.from_data(data)
    found = json_shapes.GrammarProbabilities.decode(data, "grammar")
    return (
        _paired(starts, found.start_probabilities, "starts"),
        _paired(rules, found.rule_probabilities, "rules"),
    )


def automaton_data(
    start: int, arcs: Mapping[tuple[int, Token, int], Fraction], stops: Mapping[int, Fraction]
) -> Json:
    plain = automaton_json.to_data(start, arcs, stops)
    return _extended(plain, "pdfa", arc=arcs.values(), stop=stops.values())


def automaton_from_data(data: object) -> tuple[Hashable, dict[NamedArc, str], dict[Hashable, str]]:
    from distlearn.text import json_shapes

    found = json_shapes.ProbabilisticAutomaton.decode(data, "automaton")
    return (
        found.start,
        _paired(found.arcs, found.arc_probabilities, "arcs"),
        _paired(found.accepting, found.stop_probabilities, "accepting"),
    )


def _extended(plain: Mapping[str, Json], formalism: str, **lists: Iterable[Fraction]) -> Json:
    more = {f"{name}_probabilities": list(map(spell, values)) for name, values in lists.items()}
    return {**plain, "formalism": formalism, **more}


def _paired(choices: Sequence[Choice], values: Sequence[object], key: str) -> dict[Choice, str]:
    if len(values) != len(choices):
        cause = f'"{key}" has {len(choices):,} entries and {len(values):,} probabilities'
        raise InputError(f"{cause}; give each entry one")
    if len(set(choices)) < len(choices):
        raise InputError(f'"{key}" has an entry twice; keep one')
    return dict(zip(choices, map(str, values), strict=True))
