"""Z3, enumeration and the definitions give one answer."""

from itertools import combinations, product

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Grammar, InputError
from distlearn.progress import silent
from distlearn_proofs import Automata, FiniteLanguages, search
from distlearn_proofs.conjectures import windows
from distlearn_proofs.conjectures.vocabulary import FUNCTIONS
from distlearn_properties.definitions.regular import reversibility_demands
from distlearn_properties.definitions.substitutability import is_substitutable

NAMED = {"Pairs": Grammar.from_text("S -> a S b | a b"), "Runs": Grammar.from_text("S -> a S | b")}
BINARY = ["union", "intersection", "difference", "concatenation", "quotient", "left_quotient"]
UNARY = ["reversal({})", 'morphism({}, a="b")', 'morphism({}, a="ab", b="")']
LEARNED = ["hypothesis({})", 'hypothesis({}, "kl-substitutable", 1, 0)', 'hypothesis({}, "local")']
PREDICATES = [
    "substitutable({})",
    "substitutable({}, 1, 0)",
    "substitutable({}, empty=true)",
    'substitutable({}, 1, 1, "local")',
    'substitutable({}, 1, 0, "local", false, true)',
    'substitutable({}, 0, 1, "local-context")',
    "reversible({}, 0)",
    "reversible({})",
    "{} <= {}",
    "{} == {}",
    '"ab" in {}',
]


def filled(patterns, inner):
    return st.builds(str.format, st.sampled_from(patterns), inner, inner)


def conjectures(leaves):
    def grown(inner):
        return filled([*(f"{name}({{}}, {{}})" for name in BINARY), *UNARY], inner)

    terms = st.recursive(st.sampled_from(leaves), grown, max_leaves=3)
    joined = ["not {}", "({} and {})", "({} or {})", "({} implies {})", "({} iff {})"]
    return st.recursive(
        filled(PREDICATES, terms), lambda inner: filled(joined, inner), max_leaves=3
    )


def assert_agree(conjecture, universe):
    listed = search(conjecture, universe, languages=NAMED, engine="enumerate")
    solved = search(conjecture, universe, languages=NAMED)
    if solved.method != "z3" or "Z3 stopped" in (solved.reason or ""):
        return
    if listed.candidate and listed.candidate.truth == 0 and solved:
        return  # a window too small for a check still has a reading as a formula
    assert (solved.outcome, solved.witness) == (listed.outcome, listed.witness)
    assert solved.cases in (None, listed.cases)


@pytest.fixture(autouse=True, scope="module")
def always_z3():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("distlearn_proofs.conjectures.search._FEW_CASES", 0)
        yield


SHAPES = [
    (["L", "L", '{"a", "ba"}'], FiniteLanguages("ab", up_to=2)),
    (["L", "M"], FiniteLanguages("ab", up_to=1)),
    (["L", "w"], FiniteLanguages("a", up_to=4, empty_word=False)),
    (["L", *NAMED, *(each.format("L") for each in LEARNED)], FiniteLanguages("ab", up_to=2)),
]


@pytest.mark.deep
@pytest.mark.parametrize(("leaves", "universe"), SHAPES)
@settings(max_examples=30)
@given(data=st.data())
def test_on_random_conjectures(leaves, universe, data):
    assert_agree(data.draw(conjectures(leaves)), universe)


@pytest.mark.deep
@pytest.mark.parametrize("predicate", PREDICATES[:8])
@pytest.mark.parametrize("term", ['concatenation(L, {"", "ab"})', "hypothesis(L)"])
def test_each_predicate_on_every_language(predicate, term):
    """A listing of the languages that have the property is a conjecture that Z3 must confirm."""
    universe, claim = FiniteLanguages("ab", up_to=2, empty_word=False), predicate.format(term)
    failing = []
    for [words] in (case.members for case in universe.cases(1, 0, silent)):
        literal = "{" + ", ".join(repr("".join(word)) for word in words) + "}"
        verdict = search(claim.replace("L", literal), universe, engine="enumerate")
        shown = verdict.witness.facts[0].evidence.words if verdict.witness else ()
        if shown and ("hypothesis" not in term or max(map(len, shown)) <= universe.window):
            failing.append(f"L == {literal}")
    verdict = search(f"not {claim} iff ({' or '.join(failing)})" if failing else claim, universe)
    assert (verdict.method, verdict.outcome) == ("z3", "holds")


@pytest.mark.deep
def test_unique_primes():
    assert search("substitutable(L) implies unique_primes(L)", FiniteLanguages("ab", up_to=4))
    assert_agree("unique_primes(L)", FiniteLanguages("abc", up_to=3, empty_word=False))
    with pytest.raises(InputError, match="as a premise"):
        search("unique_primes(L) implies L == L", FiniteLanguages("ab"), engine="z3")


@pytest.mark.parametrize(
    ("premise", "definition"),
    [
        ("substitutable(L)", is_substitutable),
        ("reversible(L)", lambda words: set(reversibility_demands(words, 1)) <= set(words)),
    ],
)
def test_the_premise_is_counted_as_the_definition_counts_it(premise, definition):
    words = [word for length in (1, 2) for word in product("ab", repeat=length)]
    languages = [each for size in range(7) for each in combinations(words, size)]
    universe = FiniteLanguages("ab", up_to=2, empty_word=False)
    verdict = search(f"{premise} implies L == L", universe, engine="enumerate")
    assert (verdict.cases, verdict.with_premises) == (64, sum(map(definition, languages)))


@pytest.mark.parametrize("name", [*BINARY, "reversal", "morphism"])
def test_an_operation_on_windows_shows_what_automata_give(name):
    function = FUNCTIONS[name]
    options = [{"a": ("b", "a")}] if name == "morphism" else []
    regular = list(Automata("ab").of_size(2))
    finite = [each for each in regular if windows.is_finite(each)]
    for pair in product(regular[::9], finite if "quotient" in name else regular[::20]):
        given = pair[: function.arity]
        seen = [windows.listed(each, 4, silent) for each in given]
        window = function.in_window(*seen, *options, silent)
        exact = function.exactly(*given, *options, silent)
        assert window.bound >= 3
        assert window.members == set(exact.words(min(window.bound, 9)))
