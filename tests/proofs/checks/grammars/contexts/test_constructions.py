"""Each construction against its definition, on the words of random grammars."""

import pytest
from hypothesis import example, given, settings, strategies as st

from distlearn import Automaton, Context, Grammar, Nonterminal, Rule, automaton_of, trim
from distlearn.work import Budget
from distlearn_proofs.certificates.contexts.constructions import (
    Part,
    between,
    contexts_of,
    filled,
    hole_of,
    only,
    quotient,
    restricted,
)
from distlearn_proofs.certificates.contexts.transduction import fresh_mark
from distlearn_proofs.checks.grammars.congruence.supersets import regular_superset
from distlearn_properties.definitions import language_up_to, strings_up_to
from distlearn_properties.strategies import grammars, words

SHORT = words("ab", max_length=2)
STATE = st.integers(0, 2)
AUTOMATA = st.builds(
    lambda arcs, accepting: Automaton(0, [(*arc, q) for arc, q in arcs.items()], accepting),
    st.dictionaries(st.tuples(STATE, st.sampled_from("ab")), STATE, min_size=1),
    st.sets(STATE, min_size=1),
)
FEWER = settings(max_examples=settings().max_examples // 6)
MIXED = Grammar(
    map(Nonterminal, "ST"),
    Grammar.from_text("S -> S a | A A b\nA -> a | b | ε\nT -> b T a | a b b").rules,
)
BRANCHING = Automaton(0, [(0, "a", 1), (0, "b", 2), (1, "b", 3)], [2, 3])
"""It accepts b and ab."""
ANY_AS = Automaton(0, [(0, "a", 0)], [0])


def budget():
    return Budget(10**6)


def cuts(word):
    ends = range(len(word) + 1)
    return [(word[:i], word[i:j], word[j:]) for i in ends for j in ends[i:]]


@FEWER
@given(grammars(), SHORT, SHORT)
@example(MIXED, ("a", "b"), ("a", "a"))
@example(MIXED, (), ("b",))
@example(MIXED, ("b", "a", "b"), ())
def test_a_quotient_has_what_the_context_accepts(grammar, left, right):
    language = language_up_to(grammar, 3 + len(left + right))
    expected = {w for w in strings_up_to("ab", 3) if left + w + right in language}
    assert language_up_to(quotient(grammar, Context(left, right), budget()), 3) == expected


@FEWER
@given(st.sets(words("ab", max_length=4), max_size=4), AUTOMATA, AUTOMATA)
@example({tuple("abab"), tuple("bbab"), tuple("baab")}, BRANCHING, BRANCHING)
@example({tuple("abbaa")}, ANY_AS, ANY_AS)
def test_a_quotient_by_automata(language, left, right):
    start = Nonterminal("S")
    grammar = Grammar([start], [Rule(start, word) for word in sorted(language)])
    expected = {w for word in language for l, w, r in cuts(word) if l in left and r in right}
    assert language_up_to(between(grammar, left, right, budget()), 5) == expected


@FEWER
@given(grammars(), SHORT, st.booleans())
@example(MIXED, (), True)
@example(MIXED, ("a", "b"), True)
@example(MIXED, ("b", "a"), False)
def test_the_contexts_of_a_word(grammar, word, late):
    around = [each for w in language_up_to(grammar, 3 + len(word)) for each in cuts(w)]
    expected = {(*l, hole_of(grammar), *r) for l, part, r in around if part == word}
    assert language_up_to(contexts_of(grammar, word, budget(), late=late), 4) == expected


@FEWER
@given(grammars(), grammars())
@example(Grammar.from_text("S -> a b | b b a"), MIXED)
def test_a_filler_may_share_names_with_the_contexts(grammar, filler):
    around = [each for w in language_up_to(grammar, 5) for each in cuts(w)]
    inside = language_up_to(filler, 4)
    expected = {l + w + r for l, part, r in around if part == ("a",) for w in inside}
    found = filled(contexts_of(grammar, ("a",), budget()), hole_of(grammar), Part.of(filler))
    assert language_up_to(found, 4) == {word for word in expected if len(word) <= 4}


@FEWER
@given(grammars(), AUTOMATA)
@example(MIXED, BRANCHING)
@example(Grammar.from_text("S -> a | b"), ANY_AS)
@example(
    Grammar.from_text("S -> A b A\nA -> a | b b"),
    Automaton(0, [(0, "a", 0), (0, "b", 1), (1, "b", 1)], [1]),
)
def test_a_restriction_is_an_intersection(grammar, automaton):
    expected = {word for word in language_up_to(grammar, 4) if word in automaton}
    assert language_up_to(restricted(grammar, automaton, budget()), 4) == expected


@FEWER
@given(grammars().map(trim))
def test_a_superset_is_regular_and_has_every_word(grammar):
    assert all(automaton_of(regular_superset(grammar)).accepts(language_up_to(grammar, 5)))


def test_a_new_name_is_none_of_the_grammars():
    start, *others = map(Nonterminal, ["S", "S_0_0-1", "Top_0_", "S_1_0-1", "S_0_"])
    rules = [Rule(start, ("a", each)) for each in others] + [Rule(others[0], ("b", "a"))]
    grammar = Grammar([start], [*rules, Rule(others[1], ("c",))])
    assert set(quotient(grammar, Context(("a",), ()), budget()).words()) == {("c",), ("b", "a")}
    assert set(Part(grammar, (others[1],)).words().words()) == {("c",)}


@pytest.mark.parametrize("names", [["A_0_", "B"], ["A", "B_0_"], ["A_0_", "B_1_"]])
def test_a_fresh_mark_is_in_no_name(names):
    mark = fresh_mark(Grammar(map(Nonterminal, names), []))
    assert not any(mark in name for name in names)


def test_the_hole_is_no_token():
    tokens = ("a", "□", "□□")
    assert hole_of(Grammar([], [])) == "□"
    assert hole_of(Grammar([], [Rule(Nonterminal("S"), tokens)])) not in tokens


def test_a_form_fills_a_hole():
    contexts = Grammar.from_text("S -> a h")
    filler = Part(Grammar.from_text("S -> b"), (Nonterminal("S"), "c"))
    assert list(filled(contexts, "h", filler).words()) == [("a", "b", "c")]


@pytest.mark.parametrize(("late", "name"), [(True, "B_0_1-2"), (False, "A_0_0-1")])
def test_the_names_on_which_saved_proofs_rely(late, name):
    grammar = Grammar.from_text("S -> C A B C\nA -> a\nB -> b\nC -> c")
    found = contexts_of(grammar, ("a", "b"), budget(), late=late)
    assert Rule(Nonterminal(name), ("□□",)) in found.rules
    assert {each.name for each in found.nonterminals} == {
        "Top_0_",
        "S_0_0-2",
        "A_0_0-1",
        "B_0_1-2",
        "C",
    }


@pytest.mark.parametrize("text", ["S -> S a | a", "S -> a S | a", "S -> a | S a"])
def test_a_rule_is_read_again_when_a_symbol_of_its_body_gains_a_move(text):
    assert list(restricted(Grammar.from_text(text), only(tuple("aaaa")), budget()).words()) == [
        tuple("aaaa")
    ]


def test_an_empty_image_has_no_start_symbol():
    assert quotient(Grammar.from_text("S -> a"), Context(("b",), ()), budget()) == Grammar([], [])


def test_the_name_of_a_quotient_on_which_saved_proofs_rely():
    found = quotient(Grammar.from_text("S -> a b"), Context((), ("b",)), budget())
    assert Rule(Nonterminal("S_0_1-3"), ("a",)) in found.rules


def test_the_whole_language_has_the_words_of_each_start_symbol():
    grammar = Grammar(map(Nonterminal, "AB"), Grammar.from_text("A -> a\nB -> b").rules)
    assert list(Part.of(grammar).words().words()) == [("a",), ("b",)]
