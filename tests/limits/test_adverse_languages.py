"""Listing and drawing count what each kind of language really holds, and refuse in good time."""

import pytest

from distlearn import (
    Automaton,
    ConjunctiveGrammar,
    Grammar,
    InputError,
    LimitError,
    MultipleGrammar,
    PlaneGrammar,
    ProbabilisticGrammar,
    RewritingSystem,
    TreeGrammar,
    any_language,
    evaluate,
)
from distlearn.context_free.enumeration import count_derivations
from distlearn.languages import draws, enumeration
from distlearn.languages.limits import MAX_WORDS
from distlearn.multiple import lengths
from distlearn.trees import binary_form

CHAIN = "".join(f"A{n} -> A{n + 1} | 't{n}'\n" for n in range(200)) + "A200 -> 'a' & 'a'"
TRIANGLES = "S(1 2 3) -> [1 2 3] | S(1 2 4) S(2 3 4) S(3 1 4)"
FOUR_COPIES = """
    S(w x y z) :- A(w, x, y, z)
    A(a w, a x, a y, a z) :- A(w, x, y, z)
    A(b w, b x, b y, b z) :- A(w, x, y, z)
    A(c, c, c, c)"""


def allow_bytes(monkeypatch, most):
    monkeypatch.setattr(enumeration, "_BYTES_FOR_A_WORD", most / MAX_WORDS)


@pytest.mark.parametrize(
    ("language", "up_to", "most", "count"),
    [
        (Automaton(0, [(n, "a", min(n + 1, 100)) for n in range(101)], [100]), 100, 10**5, 1),
        (ConjunctiveGrammar.from_text(CHAIN), 1, 10**5, 201),
        (MultipleGrammar.from_text(FOUR_COPIES), 32, 150_000, 255),
        (PlaneGrammar.from_text(TRIANGLES), 15, 25_000, 1 + 1 + 1 + 4 + 19),
    ],
    ids=["automaton", "conjunctive", "multiple", "plane"],
)
def test_a_listing_counts_its_memory(monkeypatch, language, up_to, most, count):
    assert len(list(any_language(language).examples(up_to))) == count
    allow_bytes(monkeypatch, most)
    with pytest.raises(LimitError, match="too many parts"):
        list(any_language(language).examples(up_to))


def test_long_draws_from_a_conjunctive_grammar_are_refused(monkeypatch):
    allow_bytes(monkeypatch, 10**5)
    grammar = ConjunctiveGrammar.from_text("S -> S S & S S | a | b")
    assert len(grammar.random_words(1, up_to=5)) == 1
    with pytest.raises(InputError, match="ask for shorter ones"):
        grammar.random_words(1, up_to=100)


def test_the_table_of_derivations_counts_its_entries():
    form = Grammar.from_text("S -> a S | a").acyclic_form
    assert count_derivations(form, 100, max_steps=1000)[form.root][100] == 1
    with pytest.raises(InputError, match="ask for shorter ones"):
        count_derivations(form, 100, max_steps=200)


def test_too_many_lengths_of_components_are_refused(monkeypatch):
    monkeypatch.setattr(lengths, "MAX_GROUPS", 100, raising=False)
    text = "S(x c y) :- B(x, y)\nB(a x, y) :- B(x, y)\nB(x, b y) :- B(x, y)\nB(a, b)"
    assert len(MultipleGrammar.from_text(text).random_words(1, up_to=6)) == 1
    with pytest.raises(InputError, match="too many lengths"):
        MultipleGrammar.from_text(text).random_words(1, up_to=30)


def test_too_many_orders_of_arguments_are_refused(monkeypatch):
    text = "S -> A(a, b, c, d)\nA(w, x, y, z) -> f(w, x, y, z) | A(x, y, z, w) | A(x, w, y, z)"
    assert len(list(TreeGrammar.from_text(text).examples(5))) == 24
    monkeypatch.setattr(binary_form, "_MAX_STEPS", 100, raising=False)
    with pytest.raises(InputError, match="permute their arguments"):
        TreeGrammar.from_text(text).examples(5)


def test_a_rewriting_step_counts_for_more_on_a_long_word():
    system = RewritingSystem("cc", [("ba", "ab"), ("ba", "aa"), ("ccc", "cc")], max_steps=5)
    assert system.accepts(["ba" + "b" * 30]) == [False]
    with pytest.raises(LimitError, match="rewriting steps"):
        system.accepts(["ba" + "b" * 3000])


@pytest.mark.parametrize(
    "against",
    [
        {"target": Grammar.from_text("S -> c"), "max_listed": 0},
        {"oracle": bool},
        {"target": ProbabilisticGrammar.from_text("S -> S S [1/3] | 'a' [2/3]")},
    ],
    ids=["window", "oracle", "missed mass"],
)
def test_an_evaluation_refuses_more_draws_than_fit_in_memory(monkeypatch, against):
    monkeypatch.setattr(draws, "MAX_TOKENS", 3000)
    monkeypatch.setattr("distlearn.analysis.evaluation.mass._MAX_WEIGHED_WORDS", 2)
    with pytest.raises(InputError, match="fit in memory; lower the draws"):
        evaluate(Grammar.from_text("S -> a S b | c"), draws=1000, up_to=5, **against)


def test_draws_that_are_too_large_to_parse_are_refused_after_the_first_few(monkeypatch):
    monkeypatch.setattr("distlearn.analysis.evaluation.windows._MAX_SPANS", 10_000)
    grammar, counts, draw = Grammar.from_text("S -> a S b | c"), [], Grammar.random_words

    def counted(self, count, **options):
        counts.append(count)
        return draw(self, count, **options)

    monkeypatch.setattr(Grammar, "random_words", counted)
    with pytest.raises(InputError, match="too large to parse"):
        evaluate(grammar, target=grammar, max_listed=0)
    assert counts == [200]
