"""The bound that a check chooses."""

from string import ascii_lowercase

from distlearn import Grammar, Predicate
from distlearn_proofs import check_substitutable
from distlearn_proofs.running.bounds import chosen_bound

ANCBN = Grammar.from_text("S -> a S b | c")


def test_a_given_bound_stays():
    assert (chosen_bound(0, ANCBN), chosen_bound(99, ANCBN)) == (0, 99)


def test_it_uses_every_rule_twice_over():
    assert chosen_bound(None, Grammar.from_text(f"S -> {'a ' * 20} S | c")) == 42


def test_the_densest_language_sets_it():
    dense = Grammar.from_text("S -> a S | b S | ε")
    assert chosen_bound(None, ANCBN, dense) == chosen_bound(None, dense) < chosen_bound(None, ANCBN)


def test_a_predicate_is_tried_on_few_strings():
    """26² strings are within the 6,000 of one length, and 26³ are not."""
    assert chosen_bound(None, Predicate(lambda word: False, ascii_lowercase)) == 2


def test_it_grows_until_the_check_says_something():
    verdict = check_substitutable(ANCBN, k=7, l=7, engine="enumerate", timeout=60)
    assert verdict.outcome == "holds"
    assert verdict.bound > 14
    assert check_substitutable(ANCBN, 12, k=7, l=7, engine="enumerate").outcome == "unknown"


def test_it_does_not_grow_past_what_is_affordable():
    doubling = "\n".join(f"A{n} -> A{n + 1} A{n + 1}" for n in range(40))
    verdict = check_substitutable(Grammar.from_text(f"{doubling}\nA40 -> a"), engine="enumerate")
    assert verdict.reason.endswith(f"the bound must be at least {2**40}")
