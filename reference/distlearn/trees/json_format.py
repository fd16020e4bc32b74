"""Tree grammars as JSON. A body is flat: its nodes in preorder, each with its arity."""

from functools import cache

from distlearn.context_free.json_format import document
from distlearn.errors import InputError
from distlearn.languages.nonterminal import Nonterminal, Starts
from distlearn.text.json_data import Json
from distlearn.trees.preorder import is_one_tree
from distlearn.trees.rules import Node, TreeRule, TreeRules


def to_data(starts: Starts, rules: TreeRules) -> Json:
    entries = [{"head": head.name, "body": list(map(_tagged, body))} for head, body in rules]
    return {**document(starts, entries), "formalism": "tree-grammar"}


def from_data(data: object) -> tuple[Starts, TreeRules]:
    from distlearn.text import json_shapes

    found = json_shapes.TreeGrammar.decode(data, "tree grammar")
    del data  # or the garbage collector would walk it again and again as the rules are built
    nonterminal, rules = cache(Nonterminal), []
    for index, rule in enumerate(found.rules):
        body = [(n.t or (nonterminal(n.n) if n.n else n.x or 0), n.arity) for n in rule.body]
        if not is_one_tree(arity for _, arity in body):
            cause = f"the arities in rules[{index}].body do not make up one tree in preorder"
            raise InputError(cause)
        rules.append(TreeRule(nonterminal(rule.head), tuple(body)))
    return tuple(map(Nonterminal, found.starts)), tuple(rules)


def _tagged(node: Node) -> Json:
    label, arity = node
    if isinstance(label, int):
        return {"x": label}
    if isinstance(label, str):
        return {"t": label, "arity": arity}
    return {"n": label.name, "arity": arity}
