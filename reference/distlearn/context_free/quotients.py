"""Grammars for what is left of the words once their first or last letters are taken off."""

from collections.abc import Callable, Iterable

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.normal_forms import fresh_nonterminals, trim, without_empty_rules
from distlearn.context_free.rules import Rule
from distlearn.languages.nonterminal import Nonterminal
from distlearn.words.word import Context, Token, Word, shortlex
from distlearn.work import Budget


def quotient(grammar: Grammar, letter: Token, *, from_left: bool) -> Grammar:
    """A trim grammar for a⁻¹L = {w : aw ∈ L}, or else for La⁻¹.

    >>> list(quotient(Grammar.from_text("S -> a S b | c"), "b", from_left=False).words(4))
    [('a', 'c'), ('a', 'a', 'c', 'b')]
    """
    proper = without_empty_rules(grammar)
    rest = dict(zip(proper.nonterminals, fresh_nonterminals(proper, "Q"), strict=False))
    step = 1 if from_left else -1
    rules = list(proper.rules)
    for head, body in proper.rules:
        outer, *inner = body[::step]
        if isinstance(outer, Nonterminal):
            rules.append(Rule(rest[head], (rest[outer], *inner)[::step]))
        elif outer == letter:
            rules.append(Rule(rest[head], tuple(inner)[::step]))
    return trim(Grammar(map(rest.__getitem__, proper.starts), rules))


def within_margins(
    grammar: Grammar, k: int, l: int, sample_of: Callable[[Grammar], Iterable[Word]], max_rules: int
) -> tuple[Word, ...]:
    """A sample that has p·sample_of(p⁻¹Lq⁻¹)·q for each prefix p of k letters and suffix q of l.

    It also has the words that are too short to have both. Without padding, a local learner cannot
    substitute inside those margins, so each pair of margins needs a sample of its own.
    """
    words: set[Word] = set()
    waiting = [(Context((), ()), grammar)]
    cause = f"the grammar has too many rules once split by k = {k} and l = {l}"
    budget = Budget(max_rules, cause, "max_rules")
    while waiting:
        margins, middle = waiting.pop()
        left, right = margins
        if len(left) + len(right) == k + l:
            words.update(map(margins.wrap, sample_of(middle)))
            continue
        if () in middle:
            words.add(left + right)
        from_left = len(left) < k
        for letter in middle.alphabet:
            budget.spend(len(middle.rules))
            rest = quotient(middle, letter, from_left=from_left)
            wider = ((*left, letter), right) if from_left else (left, (letter, *right))
            if not rest.is_empty():
                waiting.append((Context(*wider), rest))
    return tuple(sorted(words, key=shortlex))
