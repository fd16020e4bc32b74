"""Rules, or start symbols, that a class of grammars does not allow."""

from dataclasses import dataclass
from enum import StrEnum

from distlearn import Grammar, Nonterminal, Rule
from distlearn.context_free import json_format as grammar_json


class Clash(StrEnum):
    """What is wrong with them."""

    STARTS = "there are two start symbols"
    SAME_BODY = "two nonterminals have the same body"
    SAME_CONTEXT = "two rules of one nonterminal differ only in one nonterminal"
    NOT_GREIBACH = "a body is not one token followed by nonterminals"
    SAME_TOKEN = "two rules start with the same token"


@dataclass(frozen=True)
class BadRules:
    """The first clash, in the order of the grammar's rules."""

    clash: Clash
    rules: tuple[Rule, ...] = ()
    starts: tuple[Nonterminal, ...] = ()

    def refutes(self, grammar: Grammar) -> bool:
        """Replay the witness: the grammar has these, and they are as the clash says."""
        if not (set(self.rules) <= set(grammar.rules) and set(self.starts) <= set(grammar.starts)):
            return False
        if self.clash is Clash.STARTS:
            return len(set(self.starts)) == 2
        if self.clash is Clash.NOT_GREIBACH:
            return any(
                [at for at, symbol in enumerate(body) if isinstance(symbol, str)] != [0]
                for _, body in self.rules
            )
        if len(set(self.rules)) != 2:
            return False
        (head, body), (other_head, other_body) = self.rules
        if self.clash is Clash.SAME_BODY:
            return body == other_body
        if self.clash is Clash.SAME_TOKEN:
            return any(isinstance(each, str) for each in body[:1]) and body[:1] == other_body[:1]
        if head != other_head or len(body) != len(other_body):
            return False
        differing = [
            s for pair in zip(body, other_body, strict=True) if len(set(pair)) > 1 for s in pair
        ]
        return len(differing) == 2 and all(isinstance(each, Nonterminal) for each in differing)

    def to_data(self) -> dict[str, object]:
        """Rules as a grammar's JSON has them."""
        return {
            "clash": self.clash.name.lower().replace("_", "-"),
            "starts": [each.name for each in self.starts],
            "rules": grammar_json.rules_data(self.rules),
        }

    def __str__(self) -> str:
        return "\n  ".join([self.clash.value, *map(str, self.starts), *map(str, self.rules)])
