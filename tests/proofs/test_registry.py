"""Every check keeps the promises of its entry."""

import inspect
import subprocess
import sys

import pytest

from distlearn import Automaton, Grammar, InputError, WordList
from distlearn.files.languages import parse_language
from distlearn_proofs import check_substitutable, search
from distlearn_proofs.checks.entry import Method, Takes
from distlearn_proofs.conjectures.universes.finite import FiniteLanguages
from distlearn_proofs.registry import CHECKS
from distlearn_proofs.running.procedure import CheckOptions, start_run

FINITE = Grammar.from_text("S -> a")
OPERANDS = {
    Takes.LANGUAGE: Automaton(0, [(0, "a", 1)], [1]),
    Takes.ANY_LANGUAGE: FINITE,
    Takes.GRAMMAR: FINITE,
    Takes.MODEL: parse_language("automaton\nstart 0\naccept 1 [1]\n0 a 1 [1]"),
    Takes.WORD: "a",
    Takes.LABELLED_WORDS: [("a", True), ("", False), ("aa", False)],
    Takes.LEMMA: "intersection",
}
REQUIRED = {"states": 2, "mu": "1/2"}


def run(name, **keywords):
    entry = CHECKS[name]
    operands = [OPERANDS[each.takes] for each in entry.operands]
    options = {o.name: REQUIRED[o.name] if o.is_required else o.default for o in entry.options}
    return entry.run(*operands, up_to=3, **options, **keywords)


@pytest.mark.parametrize("name", CHECKS)
def test_an_entry_says_enough_to_run_its_check(name):
    """The language {a} has every property but strict 1-testability, as aa has its factors."""
    verdict = run(name, engine="auto", timeout=60, progress=lambda *_: None, queries=None)
    assert verdict.exit_code == (1 if name == "locally-testable" else 0)


@pytest.mark.parametrize("name", CHECKS)
def test_an_unknown_keyword_is_refused(name):
    with pytest.raises((TypeError, InputError), match="time_out"):
        run(name, time_out=1)


@pytest.mark.parametrize("keyword", ["about", "max_steps"])
def test_a_keyword_of_the_shared_procedure_is_not_one_of_a_check(keyword):
    with pytest.raises(TypeError, match=keyword):
        check_substitutable(FINITE, 3, **{keyword: 1})


def test_search_refuses_an_unknown_keyword():
    with pytest.raises(TypeError, match="time_out"):
        search("substitutable(L)", FiniteLanguages("a", up_to=1), time_out=1)


@pytest.mark.parametrize("name", [each for each in CHECKS if each != "substitutable"])
def test_an_option_has_the_default_of_the_function(name):
    parameters = inspect.signature(CHECKS[name].function).parameters
    for option in CHECKS[name].options:
        expected = inspect.Parameter.empty if option.is_required else option.default
        assert parameters[option.name].default == expected


@pytest.mark.parametrize(
    ("words", "scope", "at_0", "at_1", "default"),
    [
        (["a", "aa"], "global", False, True, False),
        (["ac", "bd"], "local", False, True, True),
        (["ac", "bd"], "local-context", False, True, True),
    ],
)
def test_the_widths_of_substitutability_default_by_scope(words, scope, at_0, at_1, default):
    widths = [{"k": 0, "l": 0}, {"k": 1, "l": 1}, {}]
    found = (
        CHECKS["substitutable"].run(WordList(words), up_to=4, scope=scope, **w) for w in widths
    )
    assert list(map(bool, found)) == [at_0, at_1, default]


def test_the_shared_keywords_are_the_same_wherever_they_are_named():
    parameters = inspect.signature(start_run).parameters.values()
    keywords = {each.name for each in parameters if each.kind is each.KEYWORD_ONLY}
    assert keywords == set(CheckOptions.__annotations__) == set(Method.SEARCH.value)


def test_a_look_up_loads_no_other_check():
    code = (
        "import sys; from distlearn_proofs.registry import CHECKS; CHECKS['nts'];"
        "print(*(m for m in sys.modules if m.startswith('distlearn_proofs')))"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    checks = [name for name in loaded.split() if name.endswith(".check")]
    assert checks == ["distlearn_proofs.checks.grammars.nts.check"]
