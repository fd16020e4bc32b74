"""Tree grammars as JSON. A body is flat: its nodes in preorder, each with its arity."""

import json

from distlearn.context_free import json_format as grammar_json
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.json_data import Json, load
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
    from distlearn.text import json_shapes

    found = json_shapes.TreeGrammar.decode(load(text), "tree grammar", grammar_json.VERSION)
    rules = []
    for index, rule in enumerate(found.rules):
        body = [(n.t or (Nonterminal(n.n) if n.n else n.x or 0), n.arity) for n in rule.body]
        if not is_one_tree(arity for _, arity in body):
            cause = f"the arities in rules[{index}].body do not make up one tree in preorder"
            raise InputError(cause)
        rules.append(TreeRule(Nonterminal(rule.head), tuple(body)))
    return tuple(map(Nonterminal, found.starts)), tuple(rules)


def _tagged(node: Node) -> Json:
    label, arity = node
    if isinstance(label, int):
        return {"x": label}
    return (
        {"t": label, "arity": arity}
        if isinstance(label, str)
        else {"n": label.name, "arity": arity}
    )
