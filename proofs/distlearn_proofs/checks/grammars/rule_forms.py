"""The checks that a grammar is reversible, and that it is very simple. Only useful rules count."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from itertools import accumulate

from distlearn import Grammar, Nonterminal, Rule, trim
from distlearn.context_free import json_format as grammar_json
from distlearn_proofs.certificates.rule_forms import OwnRules, reversible_flaw, very_simple_flaw
from distlearn_proofs.checks.entry import GRAMMAR, CheckEntry, Method
from distlearn_proofs.running.certifying import certified
from distlearn_proofs.running.claiming import claiming
from distlearn_proofs.running.descriptions import require_grammar
from distlearn_proofs.verdicts.verdict import Outcome, Verdict, require_replay

_METHOD = "rules"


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


@claiming("reversible-grammar")
def check_reversible_grammar(grammar: Grammar) -> Verdict[BadRules]:
    """Whether A → α and B → α force A = B, and A → αBβ and A → αCβ force B = C (Sakakibara 1992).

    >>> print(check_reversible_grammar(Grammar.from_text("S -> A c | B c\\nA -> a\\nB -> b")))
    refuted (rules): this grammar is not reversible, though another for its language is
    two rules of one nonterminal differ only in one nonterminal
      S -> A 'c'
      S -> B 'c'
    """
    refusal = "this grammar is not reversible, though another for its language is"
    return _verdict(grammar, _reversibility_clashes, reversible_flaw, "no two rules clash", refusal)


@claiming("very-simple-grammar")
def check_very_simple_grammar(grammar: Grammar) -> Verdict[BadRules]:
    """Whether each rule is A → a B₁…Bₙ, and each token has just one (Yokomori 2003).

    >>> bool(check_very_simple_grammar(Grammar.from_text("S -> a S B | c\\nB -> b")))
    True
    """
    refusal = "this grammar is not very simple, though another for its language may be"
    return _verdict(
        grammar, _simplicity_clashes, very_simple_flaw, "each token starts its one rule", refusal
    )


def _verdict(
    grammar: Grammar,
    clashes: Callable[[Iterable[Rule]], Iterator[BadRules]],
    flaw: Callable[[Grammar], str | None],
    approval: str,
    refusal: str,
) -> Verdict[BadRules]:
    require_grammar(grammar, "a check of rules")
    useful = trim(grammar)
    witness = (
        BadRules(Clash.STARTS, starts=useful.starts[:2])
        if len(useful.starts) > 1
        else next(clashes(useful.rules), None)
    )
    if witness is None:
        checked, procedure = partial(flaw, grammar), "the search for two rules that clash"
        return certified(OwnRules(), checked, method=_METHOD, reason=approval, procedure=procedure)
    require_replay(witness.refutes(grammar), _METHOD, witness)
    return Verdict(Outcome.REFUTED, method=_METHOD, witness=witness, reason=refusal)


def _reversibility_clashes(rules: Iterable[Rule]) -> Iterator[BadRules]:
    first: dict[Hashable, Rule] = {}
    numbers: dict[Hashable, int] = {}

    def extended(string: int, symbol: Hashable) -> int:
        """A number for each string, so that a long body's contexts take linear room."""
        return numbers.setdefault((string, symbol), len(numbers) + 1)

    for rule in rules:
        head, body = rule
        before, after = (list(accumulate(each, extended, initial=0)) for each in (body, body[::-1]))
        if (other := first.setdefault(before[-1], rule)) != rule:
            yield BadRules(Clash.SAME_BODY, (other, rule))
        for place, symbol in enumerate(body):
            context = head, before[place], after[len(body) - 1 - place]
            if isinstance(symbol, Nonterminal) and first.setdefault(context, rule) is not rule:
                yield BadRules(Clash.SAME_CONTEXT, (first[context], rule))


def _simplicity_clashes(rules: Iterable[Rule]) -> Iterator[BadRules]:
    first: dict[Hashable, Rule] = {}
    for rule in rules:
        token, *rest = rule.body or (None,)
        if not (isinstance(token, str) and all(isinstance(each, Nonterminal) for each in rest)):
            yield BadRules(Clash.NOT_GREIBACH, (rule,))
        elif (other := first.setdefault(token, rule)) != rule:
            yield BadRules(Clash.SAME_TOKEN, (other, rule))


REVERSIBLE_GRAMMAR = CheckEntry(
    summary="Can the grammar be learned from its skeletons?",
    details="Looks for two nonterminals with one body, or two rules of one nonterminal that "
    "differ only in one nonterminal. It reads the rules, so it needs no bound and no "
    "engine.",
    examples=("grammar.cfg",),
    operands=(GRAMMAR,),
    bound=None,
    method=Method.READING_RULES,
    function=check_reversible_grammar,
)


VERY_SIMPLE = CheckEntry(
    summary="Does each token start one rule, and stand nowhere else?",
    details="It reads the rules, so it needs no bound and no engine. With --language, it looks "
    "for words and non-words of at most N tokens with which no very simple grammar "
    "agrees.",
    examples=("grammar.cfg", "grammar.cfg --language --up-to 9"),
    operands=(GRAMMAR,),
    bound=None,
    method=Method.READING_RULES,
    function=check_very_simple_grammar,
)
