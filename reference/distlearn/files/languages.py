"""Any file that `learn` prints, told apart by a directive line or by a key of the JSON."""

import re
from collections.abc import Mapping
from pkgutil import resolve_name

from distlearn.context_free.text_lines import ARROW
from distlearn.errors import InputError
from distlearn.languages.of_examples import Written
from distlearn.text.json_data import has_key, load, opens_as_json

FORMALISMS: Mapping[str, str] = {
    "mcfg": "distlearn.multiple.grammar:MultipleGrammar",
    "tree-grammar": "distlearn.trees.grammar:TreeGrammar",
    "plane-grammar": "distlearn.plane.grammar:PlaneGrammar",
    "pcfg": "distlearn.probabilistic.grammar:ProbabilisticGrammar",
    "pdfa": "distlearn.probabilistic.automaton:ProbabilisticAutomaton",
}
"""The class, with `from_text` and `from_json`, for a line `%NAME` or for `"formalism": "NAME"`."""


def parse_language(text: str) -> Written:
    r"""The grammar, automaton or rewriting system that the text holds.

    >>> type(parse_language("%conjunctive\nS -> a")).__name__
    'ConjunctiveGrammar'
    """
    if (name := _formalism(text)) is not None:
        reader = resolve_name(FORMALISMS[name])
        found: Written = (reader.from_json if opens_as_json(text) else reader.from_text)(text)
        return found
    # Here, as a run that reads none of these should not load them.
    from distlearn.files.automata import is_automaton, parse_automaton
    from distlearn.files.conjunctive_grammars import parse_conjunctive
    from distlearn.files.exchange.recognition import parse_foreign
    from distlearn.files.grammars import parse_grammar
    from distlearn.files.rewriting_systems import is_rewriting_system, parse_rewriting_system

    if (foreign := parse_foreign(text)) is not None:
        return foreign
    if (conjunctive := parse_conjunctive(text)) is not None:
        return conjunctive
    if not (opens_as_json(text) or is_rewriting_system(text)) and _has_probabilities(text):
        reader = resolve_name(FORMALISMS["pdfa" if is_automaton(text) else "pcfg"])
        model: Written = reader.from_text(text)
        return model
    if is_automaton(text):
        return parse_automaton(text)
    if opens_as_json(text) and has_key(text, "patterns") and not has_key(text, "body"):
        raise InputError('these look like a multiple grammar\'s rules; add "formalism": "mcfg"')
    if re.search(r"\)\s*:-", text) and not (ARROW.search(text) or opens_as_json(text)):
        raise InputError("these look like a multiple grammar's rules; add the line %mcfg")
    return parse_rewriting_system(text) if is_rewriting_system(text) else parse_grammar(text)


def _has_probabilities(text: str) -> bool:
    if not re.search(r"\[\s*+[-\d.][^][\n]*+\]", text):
        return False
    from distlearn.probabilistic.text_format import has_probabilities

    return has_probabilities(text)


def _formalism(text: str) -> str | None:
    if not opens_as_json(text):
        names = "|".join(map(re.escape, FORMALISMS))
        line = re.search(rf"(?:\A\ufeff?|[\r\n])[^\S\r\n]*+%({names})(?![\w-])", text)
        return line and line[1]
    if not (has_key(text, "formalism") and isinstance(data := load(text), dict)):
        return None
    name = data.get("formalism")
    if name is not None and not isinstance(name, str):
        raise InputError('"formalism" is a name, such as "mcfg"')
    return name if name in FORMALISMS else None
