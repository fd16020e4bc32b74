"""Facts about families of strings are shown only if they are true at every exponent."""

from itertools import product

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Grammar, InputError, MultipleGrammar
from distlearn.progress import silent
from distlearn.work import UndecidedError
from distlearn_proofs import ReplayError
from distlearn_proofs.claims.stating import construction, witnesses
from distlearn_proofs.claims.stating.families import always, at_all_exponents, never, only
from distlearn_proofs.claims.stating.given import rules
from distlearn_proofs.claims.stating.logic import argued
from distlearn_proofs.solver.arithmetic import Arithmetic
from distlearn_proofs.solver.solver import Solver
from distlearn_properties.strategies import grammars

ANCBN, DYCK = "S -> a S b | c", "S -> a S b S | ε"
EQUAL_OR_DOUBLE = "S -> X | Y; X -> a X b | a b; Y -> a Y b b | a b b"
UP_TO_30 = "S -> T T T T T; T -> U U U U U U; U -> a | ε"
MARKERS = "S -> B f | D g; B -> c B a | b; D -> c D e | d"


@pytest.fixture(scope="module")
def solver():
    with Solver() as running:
        yield running


@pytest.fixture
def shows(solver):
    def shows(text, *facts):
        if ":-" in text:
            grammar = MultipleGrammar.from_text(text.replace("; ", "\n"))
        else:
            grammar = MultipleGrammar.from_grammar(Grammar.from_text(text.replace("; ", "\n")))
        return all(fact.is_shown(grammar, solver, silent) for fact in facts)

    return shows


@pytest.mark.parametrize(
    ("text", "definition"),
    [
        (DYCK, {"", "ab"}),
        (EQUAL_OR_DOUBLE, {"ab", "abb"}),
        ("S(y x) :- A(x, y); A(a x, y b) :- A(x, y); A(ε, a)", {"a", "aba"}),
    ],
)
def test_a_single_string_is_always_or_never_a_word(shows, text, definition):
    for word in (each for length in range(4) for each in product("ab", repeat=length)):
        family, is_word = " ".join(word), "".join(word) in definition
        assert (shows(text, always(family)), shows(text, never(family))) == (is_word, not is_word)


@pytest.mark.parametrize(
    ("text", "true", "false"),
    [
        (ANCBN, always("a^n c b^n"), always("a^n c b^m")),
        ("S -> a S | a", always("a^(n+1)"), always("a^n")),
        (UP_TO_30, always("a^30"), always("a^n")),
        ("S -> A | B; A -> a A | ε; B -> b B | ε", always("b^n"), always("a^m b^n")),
        # Each of 0, 1 and 2 has a tree, but none is a pumped form of another.
        ("S -> ε | a | a a | b S", always("b^n a"), always("a^n")),
        # The loop of Y cannot be added to a tree that has no Y.
        (EQUAL_OR_DOUBLE, never("a^3 b^5"), always("a^(n+2) b^(2n+3)")),
        ("S -> a a a S | ε", never("a^(3n+1)"), never("a^(1000n+1)")),
        (ANCBN, never("L^n a c R^n"), never("L^n a c R")),
        (ANCBN, never("W b", "W b b"), never("W b", "a W b b")),
        (ANCBN, only("W c b^i", W="a^i"), only("W b^i", W="a^i c")),
        ("S -> a S b | ε", only("W", W="a^n b^n"), only("W", W="b^n a^n")),
        (DYCK, only("W^2", W="a b"), only("W", W="a^n b^n")),
        (ANCBN, only("W", W="a^n c b^n"), only("W", W="a^n b^n")),
        (ANCBN, only("W", W="a^n c b^n d^0"), only("W", W="a^n c b^n d")),
        (ANCBN, only("W", W="c | a^(n+1) c b^(n+1)"), only("W", W="a^(n+1) c b^(n+1)")),
        (ANCBN, only("L c R", L="a^i", R="b^i"), only("L c b R", L="a^i", R="b^i")),
    ],
    ids=lambda each: getattr(each, "text", ""),
)
def test_a_false_family_is_caught_beside_a_true_one(shows, text, true, false):
    assert (shows(text, true), shows(text, false)) == (True, False)


@pytest.mark.parametrize(
    ("facts", "true_of", "false_of"),
    [
        (witnesses.apart("a^i", "a^(i+j+1)", "□ c b^i"), ANCBN, f"{ANCBN} | a S"),
        (witnesses.accepts_just("□", "a^n c b^n"), ANCBN, "S -> a a S b b | c"),
        (witnesses.has_one_context("b a^i f", "c^i □"), MARKERS, f"{MARKERS}; S -> S c"),
    ],
)
def test_a_witness_fails_in_a_language_that_lacks_the_property(shows, facts, true_of, false_of):
    assert (shows(true_of, *facts), shows(false_of, *facts)) == (True, False)


@pytest.mark.parametrize(
    ("check", "families", "true_of", "false_of"),
    [
        (
            witnesses.prime_pair,
            ("b a^i f", "d e^i g", "c^i □"),
            MARKERS,
            f"{MARKERS}; S -> B g | D f",
        ),
        (
            witnesses.never_k_l,
            ("b^n □ a^n", "ε", "b a", "a^(n+1) □ b^(n+1)", "a^n □ b^n"),
            DYCK,
            f"{DYCK} | b S a S",
        ),
        (
            witnesses.never_local,
            ("a^n □ b^n", ("□", "c"), ("□ b", "a c"), "□"),
            ANCBN,
            "S -> a S | S b | c",
        ),
        (witnesses.never_testable, ("a^2n", "a^(2n+1)"), "S -> a a S | ε", "S -> a S | ε"),
    ],
)
def test_an_argument_fails_in_a_language_that_lacks_the_property(
    check, families, true_of, false_of
):
    assert check(rules(false_of), *families).run(silent).outcome == "unknown"
    assert "the argument that" in check(rules(true_of), *families).run(silent).trusts


@pytest.mark.parametrize("text", ["S -> a a | b a", "S -> a a | a b"])
def test_a_letter_that_varies_off_the_centre_is_found(shows, text):
    assert not shows(text, *witnesses.only_the_centre_varies())


@pytest.mark.parametrize(
    ("build", "said"),
    [
        (lambda: always("a^(n-1)"), "linear exponent"),
        (lambda: always("a W"), "not spelt out"),
        (lambda: only("W", W="a b a"), "each letter once"),
        (lambda: only("W", X="a"), "a capital in the families"),
        (lambda: witnesses.has_one_context("c", "a^i □ b^i"), "must determine"),
        (lambda: witnesses.prime_pair(rules(DYCK), "a^i b", "d e^i", "c^i □"), "first letter"),
        (lambda: witnesses.never_k_l(rules(DYCK), "a^n □ b^9", "c", "d", "□", "□"), "at least n"),
        (
            lambda: witnesses.never_local(rules(DYCK), "a □ b^n", ("□", "c"), ("□", "d"), "□"),
            "at least n",
        ),
        (
            lambda: witnesses.never_local(rules(DYCK), "a^n □ b^n", ("□", "ε"), ("□", "d"), "□"),
            "empty",
        ),
        (lambda: witnesses.never_testable(rules(DYCK), "a^n b", "a^n b b"), "only in runs"),
        (lambda: witnesses.never_testable(rules(DYCK), "a^n", "a^n b"), "only in runs"),
    ],
)
def test_a_witness_that_breaks_a_premise_is_refused(build, said):
    with pytest.raises(InputError, match=said):
        build()


@pytest.mark.parametrize("rule", ["S(x x) :- A(x)", "S(a) :- A(x)"])
def test_a_grammar_that_copies_or_deletes_is_refused(shows, rule):
    with pytest.raises(UndecidedError, match="copies or deletes"):
        shows(f"{rule}; A(a)", never("a a"))


@pytest.mark.parametrize(
    ("text", "family", "dropped"),
    [
        ("S -> a S | a", "a^n", "(= (+"),  # the lengths, and the balance of uses
        (EQUAL_OR_DOUBLE, "a^3 b^5", "(or"),  # that each item is reached from the root
        ("S -> ε | a | a a", "a^n", "(<="),  # that a pumped tree has all the uses of its base
    ],
)
def test_a_model_of_a_faulty_encoding_does_not_replay(shows, monkeypatch, text, family, dropped):
    require = Arithmetic.require
    monkeypatch.setattr(Arithmetic, "require", lambda it, c: dropped in c or require(it, c))
    with pytest.raises(ReplayError):
        shows(text, always(family))


RUNS = st.lists(
    st.tuples(st.sampled_from("ab"), st.sampled_from(["1", "n", "m", "2n"])), max_size=3
)


@pytest.mark.deep
@settings(max_examples=300)
@given(grammars(alphabet="ab"), RUNS)
def test_no_fact_that_is_shown_has_a_small_counterexample(solver, grammar, runs):
    family = " ".join(f"{letter}^{exponent}" for letter, exponent in runs)
    strings = {
        "".join(letter * {"1": 1, "n": n, "m": m, "2n": 2 * n}[it] for letter, it in runs)
        for n, m in product(range(5), repeat=2)
    }
    words = ["".join(word) for word in grammar.words(6)]
    inner = {word[1:] for word in words if word.startswith("a")}
    seems_true = [
        (always(family), all(each in grammar for each in strings)),
        (never(family), not any(each in grammar for each in strings)),
        (never("a W", "W b"), not any(f"{each}b" in grammar for each in inner)),
        (only("a W", W="a^i b^j"), not any("ba" in each for each in inner)),
        (
            only("a W", W="b^i a^i"),
            all(w == "b" * (len(w) // 2) + "a" * (len(w) // 2) for w in inner),
        ),
    ]
    wide = MultipleGrammar.from_grammar(grammar)
    assert not [
        it.text for it, seems in seems_true if not seems and it.is_shown(wide, solver, silent)
    ]


def test_an_argument_proves_nothing_if_one_of_its_facts_is_not_shown():
    facts = at_all_exponents(rules(ANCBN), always("a^n c b^n"), never("a^n c b"))
    verdict = argued("it is plain", facts).run(silent)
    assert verdict.outcome == "unknown"
    assert verdict.reason == "it is not shown that a^n c b is never a word"


@pytest.mark.parametrize(
    ("premises", "conclusion"),
    [
        ("(and (within E0 D0) (= D E))", construction.KEEPS_ALL),
        ("(and (= D0 E0) (within D E))", construction.KEEPS_ALL),
        (construction.INCORRECT, "(not (production D0 D rule))"),
        ("false", construction.KEEPS_ALL),
    ],
    ids=["less naming", "less filtering", "any filter", "no model"],
)
def test_a_false_or_vacuous_theorem_of_the_construction_is_not_proved(premises, conclusion):
    assert construction.theorem("", premises, conclusion).run(silent).outcome == "unknown"
