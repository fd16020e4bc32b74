"""The checks that a grammar is reversible, and that it is very simple. Only useful rules count."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import accumulate

from distlearn import Grammar, Nonterminal, Rule, trim
from distlearn_proofs.checks.grammars.rule_forms.witness import BadRules, Clash
from distlearn_proofs.running.deepening import require_replay
from distlearn_proofs.running.descriptions import require_grammar
from distlearn_proofs.verdicts.verdict import Outcome, Verdict

_METHOD = "rules"


def check_reversible_grammar(grammar: Grammar) -> Verdict[BadRules]:
    """Whether A → α and B → α force A = B, and A → αBβ and A → αCβ force B = C (Sakakibara 1992).

    >>> print(check_reversible_grammar(Grammar.from_text("S -> A c | B c\\nA -> a\\nB -> b")))
    refuted (rules): this grammar is not reversible, though another for its language is
    two rules of one nonterminal differ only in one nonterminal
      S -> A 'c'
      S -> B 'c'
    """
    refusal = "this grammar is not reversible, though another for its language is"
    return _verdict(grammar, _reversibility_clashes, "no two rules clash", refusal)


def check_very_simple_grammar(grammar: Grammar) -> Verdict[BadRules]:
    """Whether each rule is A → a B₁…Bₙ, and each token has just one (Yokomori 2003).

    >>> bool(check_very_simple_grammar(Grammar.from_text("S -> a S B | c\\nB -> b")))
    True
    """
    refusal = "this grammar is not very simple, though another for its language may be"
    return _verdict(grammar, _simplicity_clashes, "each token starts its one rule", refusal)


def _verdict(
    grammar: Grammar,
    clashes: Callable[[Iterable[Rule]], Iterator[BadRules]],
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
        return Verdict(Outcome.PROVED, method=_METHOD, reason=approval)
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
