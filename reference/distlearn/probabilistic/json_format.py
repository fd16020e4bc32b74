"""Probabilistic grammars and automata as JSON: the plain formats, with lists of probabilities.

A probability is a string such as "1/3", or a number.
"""

import json
from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction

from distlearn.automata import json_format as automaton_json
from distlearn.automata.table import NamedArc
from distlearn.context_free import json_format as grammar_json
from distlearn.context_free.rules import Rule
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal
from distlearn.probabilistic.weights import Choice, spell
from distlearn.text.json_data import Json, load
from distlearn.words.word import Token


def write_grammar(starts: Mapping[Nonterminal, Fraction], rules: Mapping[Rule, Fraction]) -> str:
    """One line of ASCII, without a line end."""
    plain = grammar_json.to_data(tuple(starts), tuple(rules))
    return _extended(plain, "pcfg", start=starts.values(), rule=rules.values())


def read_grammar(text: str) -> tuple[dict[Nonterminal, str], dict[Rule, str]]:
    """The start symbols and the rules, each with its probability as it is written."""
    starts, rules = grammar_json.from_data(data := load(text))
    return _paired(starts, data, "start", "starts"), _paired(rules, data, "rule", "rules")


def write_automaton(
    plain: str, arcs: Mapping[tuple[int, Token, int], Fraction], stops: Mapping[int, Fraction]
) -> str:
    """`plain` is the JSON of the support."""
    return _extended(json.loads(plain), "pdfa", arc=arcs.values(), stop=stops.values())


def read_automaton(text: str) -> tuple[Hashable, dict[NamedArc, str], dict[Hashable, str]]:
    """The start, the arcs and the accepting states, the last two with their probabilities."""
    (start, arcs, accepting), data = automaton_json.read(text), load(text)
    return start, _paired(arcs, data, "arc", "arcs"), _paired(accepting, data, "stop", "accepting")


def _extended(plain: Mapping[str, Json], formalism: str, **lists: Iterable[Fraction]) -> str:
    more = {f"{name}_probabilities": list(map(spell, values)) for name, values in lists.items()}
    return json.dumps({**plain, "formalism": formalism, **more})


def _paired(choices: Iterable[Choice], data: Json, name: str, beside: str) -> dict[Choice, str]:
    assert isinstance(data, dict)
    listed, key = list(choices), f"{name}_probabilities"
    if not (isinstance(values := data.get(key), list) and len(values) == len(listed)):
        raise InputError(f'the JSON needs "{key}", a list with one entry for each of "{beside}"')
    if len(set(listed)) < len(listed):
        raise InputError(f'"{beside}" has an entry twice; keep one')
    return dict(zip(listed, map(str, values), strict=True))
