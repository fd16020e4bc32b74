"""Grammars as text."""

from distlearn.context_free.rules import Nonterminal, Rule, Rules, Starts


def read(text: str) -> tuple[Starts, Rules]:
    """Read lines such as `S -> a S b | c`."""
    lines = [line.split("->") for line in text.splitlines() if line.strip()]
    heads = {head.strip(): Nonterminal(head.strip()) for head, _ in lines}
    rules = tuple(
        Rule(heads[head.strip()], tuple(heads.get(s, s.strip("'")) for s in body.split()))
        for head, bodies in lines
        for body in bodies.replace("ε", "").split("|")
    )
    return (rules[0].head,), rules


def write(starts: Starts, rules: Rules) -> str:
    """One rule on a line."""
    return "".join(f"{rule}\n" for rule in rules)
