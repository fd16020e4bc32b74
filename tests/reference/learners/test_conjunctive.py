from itertools import product

import pytest

from distlearn import (
    ConjunctiveGrammar,
    Context,
    InputError,
    LimitError,
    Settings,
    UnfinishedError,
    hypotheses,
    learn,
)
from distlearn.catalogue import TARGETS
from distlearn.catalogue.notation import matching
from distlearn.formalisms.shapes import Name, NamedRule
from distlearn.learners.conjunctive import literal_grammar
from distlearn.learners.conjunctive.construction import AND, ConjunctiveShapes, conjunctions
from distlearn.strategies.primal_dual.blame import blame
from distlearn.strategies.primal_dual.construction import Extent
from distlearn.strategies.primal_dual.evidence import Evidence
from distlearn.teachers.wrappers import AboutParts
from distlearn.words.alphabet import Alphabet
from distlearn_properties.definitions import strings_up_to
from distlearn_properties.laws import BrokenLawError
from distlearn_properties.laws.material import filtering_only_removes, naming_only_adds

MARKED = TARGETS["marked-runs"]
EQUAL_RUNS = ConjunctiveGrammar.from_text(
    "S -> P C & A Q\nP -> a P b | ε\nQ -> b Q c | ε\nA -> a A | ε\nC -> c C | ε"
)
HAS_EQUAL_RUNS = matching("(a*)(b*)(c*)", lambda a, b, c: a == b == c)
DEEP = pytest.mark.deep
D, E, F = (Name(contexts=(("", marker),)) for marker in "def")
CONTEXTS = "□ □d □e □f a□bd b□ce □ae c□d"
LINEAR = Settings(rank=1)


def words(text):
    return [tuple(word) for word in text.split()]


def runs(length):
    counts = (each for each in product(range(length + 1), repeat=3) if sum(each) <= length)
    return [tuple("a" * a + "b" * b + "c" * c) for a, b, c in counts]


def marked_words(length):
    strings = [(*run, marker) for run in runs(length - 1) for marker in "def"]
    return {word for word in strings if word in MARKED.predicate}


@pytest.mark.parametrize(("name", "context"), list(zip("SXYZPQAC", CONTEXTS.split(), strict=True)))
def test_one_context_describes_each_nonterminal_of_the_target(name, context):
    own = ConjunctiveGrammar.from_text(f"%start {name}\n{MARKED.rules}")
    wrap = Context(*map(tuple, context.split("□"))).wrap
    strings = {*strings_up_to("abcdef", 3), *runs(6), *marked_words(6)}
    assert set(own.words(6)) == {each for each in strings if wrap(each) in MARKED.predicate}


def test_no_context_isolates_the_last_marker():
    for word in marked_words(10):
        assert word[-1] != "f" or (*word[:-1], "d") in MARKED.predicate


def test_the_marked_runs_are_learned_from_a_black_box():
    sample, reports = "abccd aabce aaaabbbbccccf", []
    grammar = learn(words(sample), "conjunctive", oracle=MARKED.predicate, report=reports.append)
    assert set(grammar.words(24)) == marked_words(24)
    assert [len(rule.conjuncts) for rule in grammar.rules].count(2) == 1
    assert grammar == grammar.trimmed()
    for rule in grammar.rules:
        without = ConjunctiveGrammar(grammar.starts, set(grammar.rules) - {rule})
        assert set(without.words(10)) != marked_words(10)
    assert reports[-1].tested.sound_up_to > 13
    assert reports[-1].membership_queries > 0


@DEEP
def test_the_papers_loop_learns_the_marked_runs():
    """Three words name all that is needed, and the others only filter. Rank 1 is enough."""
    text = words("abcd abce abcf aabbccf aaabbcce aabbcccd")
    _, _, third, *_, last = hypotheses(
        text, "conjunctive", oracle=MARKED.language, rank=1, literal=True
    )
    assert set(third.words(5)) > marked_words(5)
    assert set(last.words(13)) == marked_words(13)


def test_the_literal_batch_form_repairs_over_generation():
    sample, anbn = words("aabb"), TARGETS["anbn"].grammar
    assert not all(anbn.accepts(literal_grammar(anbn, sample, sample, LINEAR).words(8)))
    grammar = learn(sample, "conjunctive", oracle=anbn, literal=True, rank=1, up_to=8)
    assert list(grammar.words(12)) == list(anbn.words(12))


def test_bare_equal_runs_are_outside_the_class():
    """Their grammar needs a*, and no context accepts two of its strings."""
    for word in EQUAL_RUNS.words(9):
        for cut in range(len(word) + 1):
            assert (*word[:cut], "a", *word[cut:]) not in EQUAL_RUNS


@pytest.mark.parametrize("max_size", [300_000, pytest.param(Settings.max_size, marks=DEEP)])
@pytest.mark.parametrize("oracle", [EQUAL_RUNS, HAS_EQUAL_RUNS], ids=["grammar", "black box"])
def test_outside_the_class_it_is_unfinished_and_names_a_word_that_it_lacks(oracle, max_size):
    with pytest.raises(UnfinishedError, match="the result lacks") as caught:
        learn(["abc", "aabbcc"], "conjunctive", oracle=oracle, max_size=max_size)
    grammar, word = caught.value.hypothesis, caught.value.counterexample
    assert grammar.accepts(["abc", "aabbcc", word]) == [True, True, False]
    assert all(HAS_EQUAL_RUNS.accepts([word, *grammar.words(30)]))


def test_a_conjunction_is_kept_exactly_when_the_filters_allow_it():
    def heads(*closures):
        extents = {
            n: Extent(tuple(p), n.contexts) for n, p in zip((D, E, F), closures, strict=True)
        }
        return {rule.head for rule in conjunctions(extents, 100) if rule.children == (D, E)}

    assert heads("xy", "xz", "x") == {D, E, F}
    assert heads("xyw", "xzw", "x") == {D, E}


def test_a_wrong_conjunction_is_blamed_for_a_wrong_word():
    alphabet, plain = Alphabet("abcdef"), Name(contexts=(("", "cd"),))
    evidence = Evidence(
        ConjunctiveShapes(alphabet), AboutParts(alphabet.unpack, MARKED.language), LINEAR
    )
    wrong = NamedRule(F, AND, (D, plain))
    rules = [NamedRule(evidence.start, ("", "f"), (F,)), wrong]
    rules += [NamedRule(each, ("ab",), ()) for each in (D, plain)]
    blame(evidence, rules, "abf")
    assert not evidence.allows(wrong)


def built(naming, filtering):
    return literal_grammar(MARKED.language, naming, filtering, LINEAR, merged=False)


@pytest.mark.parametrize("law", [naming_only_adds, filtering_only_removes])
def test_monotonicity(law):
    some, more = words("d e f"), words("cd ae")
    law(built, some, more, 4)
    with pytest.raises(BrokenLawError):
        law(lambda naming, filtering: built(filtering, naming), some, more, 4)


def test_limits():
    with pytest.raises(InputError, match="k must be"):
        learn(["f"], "conjunctive", oracle=MARKED.language, k=0)
    with pytest.raises(LimitError, match="max_size"):
        learn(["abcf"], "conjunctive", oracle=MARKED.language, max_size=50_000)
    with pytest.raises(LimitError, match="max_rules"):
        learn(["abcf"], "conjunctive", oracle=MARKED.language, literal=True, max_rules=500)


def test_the_attempts_share_the_limit_and_the_error_names_the_whole_of_it():
    sample = words("abccd aabce")
    grammar = learn(sample, "conjunctive", oracle=MARKED.language, max_size=1_500_000)
    assert set(grammar.words(24)) == marked_words(24)
    with pytest.raises(UnfinishedError, match=r"too many steps \(the limit is 150,000; .*max_size"):
        learn(sample, "conjunctive", oracle=MARKED.language, max_size=150_000)
