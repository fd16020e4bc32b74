"""The plain recogniser against the least fixed point that defines ⇒*."""

from itertools import product

from hypothesis import given, strategies as st

from distlearn import Grammar, Nonterminal, Rule
from distlearn.certificates.recogniser import Recogniser

S, T = Nonterminal("S"), Nonterminal("T")
SYMBOLS = ("a", "b", S, T)
forms = st.lists(st.sampled_from(SYMBOLS), max_size=3).map(tuple)
rules = st.lists(st.builds(Rule, st.sampled_from([S, T]), forms), max_size=5)


def joined(form, derived):
    found = {()}
    for symbol in form:
        found = {x + y for x in found for y in derived[symbol] if len(x + y) <= 3}
    return found


def derived_forms(rules):
    derived = {each: {(each,)} for each in SYMBOLS}
    while any(not joined(body, derived) <= derived[head] for head, body in rules):
        for head, body in rules:
            derived[head] |= joined(body, derived)
    return derived


@given(rules, forms)
def test_it_derives_just_the_forms_of_the_definition(rules, source):
    recogniser, derived = Recogniser(Grammar([S, T], rules)), derived_forms(rules)
    short = [form for n in range(4) for form in product(SYMBOLS, repeat=n)]
    assert {each for each in short if recogniser.derives(source, each)} == joined(source, derived)
    assert set(filter(recogniser.generates, short)) == derived[S] | derived[T]


def test_a_long_word_needs_no_recursion():
    recogniser = Recogniser(Grammar.from_text("S -> a S b | c"))
    assert recogniser.generates(tuple("a" * 3000 + "c" + "b" * 3000))
    assert not recogniser.generates(tuple("a" * 3000 + "c" + "b" * 2999))


def test_a_constituent_completes_every_item_that_awaits_it():
    """X ends at the last a from each earlier place, and each count of a's needs its own origin."""
    for before in range(4):
        grammar = Grammar.from_text(f"S -> {'a ' * before} X b | Y X c\nY -> a Y | ε\nX -> Y a")
        assert Recogniser(grammar).generates(tuple("aaaab"))
