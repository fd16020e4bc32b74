"""Any file that `learn` prints, told apart by a directive line or by a key of the JSON."""

import re
from collections.abc import Mapping
from pkgutil import resolve_name

from distlearn.errors import InputError
from distlearn.languages.of_examples import Written
from distlearn.text.json_data import has_key, load, opens_as_json
from distlearn.text.notation import ARROW, header

FORMALISMS: Mapping[str, str] = {
    "mcfg": "distlearn.multiple.grammar:MultipleGrammar",
    "tree-grammar": "distlearn.trees.grammar:TreeGrammar",
    "plane-grammar": "distlearn.plane.grammar:PlaneGrammar",
    "pcfg": "distlearn.probabilistic.grammar:ProbabilisticGrammar",
    "pdfa": "distlearn.probabilistic.automaton:ProbabilisticAutomaton",
}
"""The class, with `from_text` and `from_json`, for a line `%NAME` or for `"formalism": "NAME"`."""

# Classes are given by their paths, so that a run loads only the one that it reads.
_GRAMMAR = "distlearn:Grammar"
_AUTOMATON = "distlearn:Automaton"
_REWRITING = "distlearn:RewritingSystem"
_CONJUNCTIVE = "distlearn:ConjunctiveGrammar"
_FEATURES = "distlearn:ContextualFeatureGrammar"


def parse_language(text: str) -> Written:
    r"""The grammar, automaton or rewriting system that the text holds.

    >>> type(parse_language("%conjunctive\nS -> a")).__name__
    'ConjunctiveGrammar'
    """
    found: Written
    if opens_as_json(text):
        found = resolve_name(_class_of_json(text)).from_json(text)
    elif named := _directive(text):
        found = resolve_name(FORMALISMS[named[1]]).from_text(text)
    else:
        from distlearn.files.exchange.recognition import parse_foreign

        found = parse_foreign(text) or resolve_name(_class_of_text(text)).from_text(text)
    return found


def _directive(text: str) -> re.Match[str] | None:
    names = "|".join(map(re.escape, FORMALISMS))
    return re.search(rf"(?:\A\ufeff?|[\r\n])[^\S\r\n]*+%({names})(?![\w-])", text)


def _class_of_json(text: str) -> str:
    if has_key(text, "formalism") and isinstance(data := load(text), dict):
        if not isinstance(name := data.get("formalism"), str | None):
            raise InputError('"formalism" is a name, such as "mcfg"')
        if name and name in FORMALISMS:
            return FORMALISMS[name]
    for key, name in (("rule_probabilities", "pcfg"), ("arc_probabilities", "pdfa")):
        if key in text and has_key(text, key):
            raise InputError(f'"{key}" would be ignored; write "formalism": "{name}", or remove it')
    if has_key(text, "conjuncts"):
        return _CONJUNCTIVE
    if has_key(text, "features") and not has_key(text, "starts"):
        return _FEATURES
    if has_key(text, "arcs"):
        return _AUTOMATON
    if has_key(text, "patterns") and not has_key(text, "body"):
        raise InputError('these look like a multiple grammar\'s rules; add "formalism": "mcfg"')
    return _REWRITING if has_key(text, "axiom") else _GRAMMAR


def _class_of_text(text: str) -> str:
    from distlearn.automata.text_format import has_header
    from distlearn.rewriting.text_format import has_axiom

    if "%conjunctive" in text and any(map(header("%conjunctive").match, text.splitlines())):
        return _CONJUNCTIVE
    if "%features" in text and any(map(header(r"%features\b.*").match, text.splitlines())):
        return _FEATURES
    if not has_axiom(text) and _has_probabilities(text):
        return FORMALISMS["pdfa" if has_header(text) else "pcfg"]
    if has_header(text):
        return _AUTOMATON
    if re.search(r"\)\s*:-", text) and not ARROW.search(text):
        raise InputError("these look like a multiple grammar's rules; add the line %mcfg")
    return _REWRITING if has_axiom(text) else _GRAMMAR


def _has_probabilities(text: str) -> bool:
    if not re.search(r"\[\s*+[-\d.][^][\n]*+\]", text):
        return False
    from distlearn.probabilistic.text_format import has_probabilities

    return has_probabilities(text)
