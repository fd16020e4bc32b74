"""Tree grammars as JSON. A body is flat: its nodes in preorder, each with its arity."""

import json

from distlearn.context_free import json_format as grammar_json
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.json_data import Json, load
from distlearn.text.json_fields import is_name
from distlearn.trees.preorder import is_one_tree
from distlearn.trees.rules import Node, TreeRule, TreeRules

FORMALISM = "tree-grammar"


def write(starts: Starts, rules: TreeRules) -> str:
    """One line of ASCII, without a line end."""
    entries = [{"head": head.name, "body": list(map(_tagged, body))} for head, body in rules]
    return json.dumps(
        {**grammar_json.to_data(starts, ()), "formalism": FORMALISM, "rules": entries}
    )


def read(text: str) -> tuple[Starts, TreeRules]:
    """The version may be missing, and unknown keys are ignored."""
    data = load(text)
    if not (
        isinstance(data, dict)
        and data.get("formalism") == FORMALISM
        and isinstance(entries := data.get("rules"), list)
    ):
        raise InputError(
            f'a JSON tree grammar has "formalism": "{FORMALISM}", "starts" and "rules"'
        )
    starts = grammar_json.read_starts(data)
    return starts, tuple(_rule(entry, f"rules[{index}]") for index, entry in enumerate(entries))


def _tagged(node: Node) -> Json:
    label, arity = node
    if isinstance(label, int):
        return {"x": label}
    return (
        {"t": label, "arity": arity}
        if isinstance(label, str)
        else {"n": label.name, "arity": arity}
    )


def _rule(entry: Json, place: str) -> TreeRule:
    if not (
        isinstance(entry, dict)
        and is_name(entry.get("head"))
        and isinstance(items := entry.get("body"), list)
    ):
        raise InputError(f'{place} needs "head", a non-empty name, and "body", a list')
    body = tuple(_node(item, f"{place}.body[{index}]") for index, item in enumerate(items))
    if not is_one_tree(arity for _, arity in body):
        raise InputError(f"the arities in {place}.body do not make up one tree in preorder")
    return TreeRule(Nonterminal(entry["head"]), body)


def _node(item: Json, place: str) -> Node:
    if isinstance(item, dict) and len(tags := item.keys() & {"t", "n", "x"}) == 1:
        label, arity = item[tag := tags.pop()], item.get("arity", 0)
        if type(arity) is int and tag == "x" and type(label) is int and not arity:
            return label, 0
        if type(arity) is int and tag != "x" and is_name(label):
            return (label if tag == "t" else Nonterminal(label)), arity
    raise InputError(
        f'{place} must be {{"t": label, "arity": n}}, {{"n": name, "arity": n}} or {{"x": number}}'
    )
