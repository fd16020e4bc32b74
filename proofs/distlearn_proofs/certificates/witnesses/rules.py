"""One or two useful rules, or two start symbols, that a class of grammars does not allow."""

from collections.abc import Callable
from functools import partial
from itertools import combinations

from distlearn import Nonterminal, Rule
from distlearn.text import json_shapes
from distlearn.text.json_codec import Name
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.symbols import useful_part
from distlearn_proofs.certificates.witnesses.shapes import Witness, rule_of


class _BadRules(Witness):
    starts: list[Name]
    rules: list[json_shapes.Rule]


def _flaw(
    clash: Callable[[list[Rule]], str | None], claim: Obligation, witness: _BadRules
) -> str | None:
    grammar = useful_part(claim.grammar("grammar"))
    starts = set(map(Nonterminal, witness.starts))
    rules = list(dict.fromkeys(map(rule_of, witness.rules)))
    if not (starts <= set(grammar.starts) and set(rules) <= set(grammar.rules)):
        return "the witness has a rule or a start symbol that is not a useful one of the grammar"
    if (fault := "there are two start symbols" if len(starts) > 1 else clash(rules)) is None:
        return "these rules do not clash"
    claim.facts.extend([fault, *sorted(f"  {each}" for each in (*starts, *rules))])
    return None


def _irreversible(rules: list[Rule]) -> str | None:
    for (head, body), (other_head, other_body) in combinations(rules, 2):
        if body == other_body:
            return "two nonterminals have the same body"
        if head == other_head and len(body) == len(other_body):
            pairs = [(x, y) for x, y in zip(body, other_body, strict=True) if x != y]
            if len(pairs) == 1 and all(isinstance(each, Nonterminal) for each in pairs[0]):
                return "two rules of one nonterminal differ only in one nonterminal"
    return None


def _not_very_simple(rules: list[Rule]) -> str | None:
    for _, body in rules:
        if [at for at, symbol in enumerate(body) if isinstance(symbol, str)] != [0]:
            return "a body is not one token followed by nonterminals"
    is_shared = len({body[0] for _, body in rules}) < len(rules)
    return "two rules start with the same token" if is_shared else None


IRREVERSIBLE = Checker(_BadRules.read, partial(_flaw, _irreversible))
NOT_VERY_SIMPLE = Checker(_BadRules.read, partial(_flaw, _not_very_simple))
