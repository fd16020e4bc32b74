"""Every method and variant against the definitions, the catalogue and the papers' examples."""

from itertools import product

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Context, Family, Grammar, InputError, WordList, shortlex
from distlearn.automata.automaton import Automaton
from distlearn.catalogue import TARGETS
from distlearn.languages.conditions import Condition, Relation
from distlearn.languages.letter_counts import LetterCounts
from distlearn.progress import silent
from distlearn.spec.notation import contexts_of, substrings
from distlearn.words.word import context_order
from distlearn_proofs import Outcome, Scope, Variant, Violation, check_substitutable
from distlearn_proofs.checks.substitutability.counting import count_for_violation
from distlearn_proofs.checks.substitutability.symbolic import solve_for_violation
from distlearn_properties.definitions.grammars import language_up_to, strings_up_to
from distlearn_properties.strategies import grammars, samples

WIDTHS = st.sampled_from([0, 1, 0, 1, 2])
VARIANTS = st.builds(Variant, st.sampled_from(Scope), WIDTHS, WIDTHS, empty=st.booleans()) | (
    st.builds(Variant, st.just(Scope.LOCAL), WIDTHS, WIDTHS, st.booleans(), st.booleans())
)
AUTOMATA = st.builds(
    lambda moves, accepting: Automaton(0, [(*arc, to) for arc, to in moves.items()], accepting),
    st.fixed_dictionaries({arc: st.integers(0, 3) for arc in product(range(3), "ab")}),
    st.sets(st.integers(0, 3), min_size=1),
)
CONDITIONS = st.builds(
    Condition,
    st.fixed_dictionaries({token: st.integers(-2, 2) for token in "ab"}),
    st.sampled_from(Relation),
    st.integers(-1, 2),
)


def check(language, up_to, variant, **options):
    fields = {name: getattr(variant, name) for name in ("scope", "k", "l", "padded", "empty")}
    return check_substitutable(language, up_to, **fields, **options)


def is_evidence(variant, u, around_u, v, around_v):
    k, l = variant.k, variant.l
    if variant.scope == "local":
        one, other = (
            (([*left[::-1], *[None] * k])[:k], ([*right, *[None] * l])[:l])
            for left, right in (around_u, around_v)
        )
        return one == other and (variant.padded or None not in one[0] + one[1])
    alike = min(len(u), len(v)) >= k + l and u[:k] == v[:k] and u[::-1][:l] == v[::-1][:l]
    return alike and (variant.scope == "local-context" or around_u == around_v)


def least_violation(language, up_to, variant):
    for bound in range(up_to + 1):
        words = {word for word in language if len(word) <= bound}
        parts = sorted(substrings(words) | ({()} if variant.empty else set()), key=shortlex)
        rows = {part: contexts_of(part, words) for part in parts}
        for index, u in enumerate(parts):
            for v in parts[:index]:
                apart = [each for each in rows[u] ^ rows[v] if len(each.wrap(u)) <= bound]
                ordered = (sorted(rows[part], key=context_order) for part in (u, v))
                for around_u, around_v in product(*ordered) if apart else ():
                    if is_evidence(variant, u, around_u, v, around_v):
                        separating = min(apart, key=context_order)
                        if separating in rows[u]:
                            return Violation(u, v, around_u, separating, around_v)
                        return Violation(v, u, around_v, separating, around_u)
    return None


def assert_exact(witness, language, variant, up_to):
    words = {word for word in strings_up_to(language.alphabet, up_to) if word in language}
    expected = least_violation(words, up_to, variant)
    if expected is None and witness is not None:
        assert witness.length > up_to
        assert witness.refutes(language, witness.length, variant)
    else:
        assert witness == expected


@settings(max_examples=settings().max_examples // 2)
@given(grammars() | samples().map(lambda words: WordList(words).to_grammar()), VARIANTS)
def test_both_engines_find_the_least_violation(solver, grammar, variant):
    expected = least_violation(language_up_to(grammar, 4), 4, variant)
    assert check(grammar, 4, variant, engine="enumerate").witness == expected
    bound = 4 if expected is None else expected.length
    assert solve_for_violation(solver, grammar, bound, silent, variant) == expected


@given(AUTOMATA, VARIANTS)
def test_the_semigroup_finds_the_least_violation_of_an_automaton(automaton, variant):
    verdict = check(automaton, 0, variant)
    assert verdict.method == "syntactic semigroup"
    assert_exact(verdict.witness, automaton, variant, 5)
    assert verdict.witness or verdict.certificate.proves(automaton, variant)


@given(samples(), VARIANTS)
def test_the_semigroup_and_enumeration_decide_a_finite_language(sample, variant):
    language = WordList(sample)
    expected = least_violation(language.members, 2 * max(map(len, language.members)), variant)
    for engine in ("auto", "enumerate"):
        verdict = check(language, 10**9, variant, engine=engine)
        assert verdict.witness == expected
        assert verdict.outcome is (Outcome.REFUTED if expected else Outcome.PROVED)


@settings(max_examples=settings().max_examples // 3)
@given(st.lists(CONDITIONS, max_size=2), VARIANTS)
def test_arithmetic_finds_the_least_violation_of_letter_counts(solver, conditions, variant):
    language = LetterCounts(conditions, "ab")
    assert_exact(count_for_violation(solver, language, variant, silent), language, variant, 5)


def variants_of(claim):
    scopes = {
        Family.SUBSTITUTABLE: Scope.GLOBAL,
        Family.KL_SUBSTITUTABLE: Scope.GLOBAL,
        Family.LOCAL: Scope.LOCAL,
        Family.LOCAL_CONTEXT: Scope.LOCAL_CONTEXT,
    }
    if isinstance(claim, Family):
        return [Variant(scopes[claim], 1, 1)] if scopes.get(claim) else []
    return [Variant(scopes[claim.family], **claim.arguments)] if scopes.get(claim.family) else []


@pytest.mark.parametrize("target", TARGETS.values(), ids=TARGETS)
def test_the_claims_of_the_catalogue(target):
    for claim in target.inside:
        for variant in variants_of(claim):
            assert check(target.grammar, 8, variant), variant
    for claim in target.outside:
        for variant in variants_of(claim):
            assert check(target.grammar, 16, variant).outcome is Outcome.REFUTED, variant


@pytest.mark.parametrize("engine", ["auto", "z3", "enumerate"])
@pytest.mark.parametrize(
    ("name", "variant", "up_to", "inside"),
    [
        ("a-plus", Variant(), 3, True),
        ("a-plus", Variant(empty=True), 3, False),
        ("all-strings", Variant(empty=True), 3, True),
        ("anbn", Variant(k=1, l=1), 8, True),
        ("anbn", Variant(k=1), 10, False),
        ("anbn", Variant(l=1), 10, False),
        ("ancbn-positive", Variant(k=1), 7, True),
        ("ancbn-positive", Variant(l=1), 7, True),
        ("distant-choice", Variant(k=1, l=1), 8, False),
        ("dyck", Variant(k=1, l=1), 8, False),
        ("matching-ends", Variant(Scope.LOCAL, 1, 1, padded=False), 5, True),
        ("matching-ends", Variant(Scope.LOCAL, 1, 1), 5, False),
        ("ancbn", Variant(Scope.LOCAL, 2, 2), 12, False),
        ("ancbn", Variant(Scope.LOCAL_CONTEXT, 2, 2), 12, False),
    ],
)
def test_the_examples_of_the_papers(engine, name, variant, up_to, inside):
    verdict = check(TARGETS[name].grammar, up_to, variant, engine=engine)
    assert verdict.exit_code == (0 if inside else 1)


@pytest.mark.parametrize(
    ("variant", "added"),
    [
        (Variant(), "yzfji"),
        (Variant(k=1, l=1), ""),
        (Variant(Scope.LOCAL_CONTEXT, 1, 1), "yzmji vzcjk"),
        (Variant(Scope.LOCAL, 1, 1, padded=False), "yzmji vzcjk yzfji vzfjk abmde"),
    ],
)
def test_four_words_are_closed_by_the_words_that_coste_garet_and_nicolas_add(variant, added):
    words = ["abcde", "abfde", "yzcji", "vzmjk", *added.split()]
    assert check(WordList(words), 5, variant).outcome is Outcome.PROVED
    for missing in added.split():
        assert check(WordList(set(words) - {missing}), 5, variant).outcome is Outcome.REFUTED


def test_a_plus_fails_on_the_empty_substring():
    witness = check_substitutable(Grammar.from_text("S -> a S | a"), 5, empty=True).witness
    assert witness == Violation(("a",), (), Context((), ("a",)), Context((), ()))
    assert "v = ε" in str(witness)


def test_the_replay_holds_a_witness_to_its_variant():
    language = WordList(["abc", "xadc"])
    around_b, around_d = Context(("a",), ("c",)), Context(("x", "a"), ("c",))
    witness = Violation(("b",), ("d",), around_b, around_b, around_d)
    assert witness.refutes(language, 4, Variant(Scope.LOCAL, 1, 1))
    assert witness.to_data()["other"] == [["x", "a"], ["c"]]
    for variant in (Variant(), Variant(Scope.LOCAL, 2, 1), Variant(Scope.LOCAL_CONTEXT, 1, 0)):
        assert not witness.refutes(language, 4, variant)


def test_a_window_too_short_for_k_and_l_is_unknown():
    verdict = check_substitutable(TARGETS["dyck"].grammar, 7, k=3, l=3, engine="enumerate")
    assert verdict.outcome is Outcome.UNKNOWN
    assert verdict.reason.endswith("at least 8")


@pytest.mark.parametrize("bad", [{"k": -1}, {"l": 1.0}, {"scope": "near"}, {"padded": False}])
def test_a_bad_variant_is_refused(bad):
    with pytest.raises(InputError):
        check_substitutable(WordList(["a"]), 3, **bad)
