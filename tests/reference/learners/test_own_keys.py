"""A grouping key of the user's own gets the user's tokens, wherever it is passed."""

from dataclasses import replace

import pytest

from distlearn import LEARNERS, Context, Settings, Term, WordList, learn, substitution_chain
from distlearn.formalisms.grouping import Grouping
from distlearn.formalisms.string_keys import kl_key, local_context_key, local_key, plain_key
from distlearn.formalisms.strings import Strings
from distlearn.formalisms.stubs import Stubs
from distlearn.formalisms.tuples import Tuples
from distlearn.learners.reglis import reduced_grammar
from distlearn.learners.substitutable.variants import build_with
from distlearn.progress import silent
from distlearn.strategies.substitutable import groups
from distlearn.words.alphabet import Alphabet
from distlearn_proofs import check_converges
from distlearn_properties.vectors import building

SPELLINGS = pytest.mark.parametrize("x", ["x", "xx"])
AS_MANY_YS = Grouping(lambda context, part: (context, part.count("y")), includes_context=True)


def with_key(grouping):
    def key(_):
        return grouping

    return replace(LEARNERS["substitutable"], name="own", build=build_with(key), grouping=key)


def sample_with(x):
    """x, y and z share a context, but the key joins only x and z."""
    return [("a", x), ("a", "y"), ("a", "z"), (x, "b", "b")]


@SPELLINGS
def test_a_key_that_counts_a_token_gives_one_language_however_others_are_spelt(x):
    sample, learner = sample_with(x), with_key(AS_MANY_YS)
    reduced = reduced_grammar(sample, AS_MANY_YS, Settings())
    for grammar in (learn(sample, learner), learn(sample, learner, literal=True), reduced):
        assert set(grammar.words()) == {*sample, ("z", "b", "b")}


@SPELLINGS
def test_explanations_use_the_key_on_tokens(x):
    sample, learner = sample_with(x), with_key(AS_MANY_YS)
    assert substitution_chain(sample, ("y", "b", "b"), learner) is None
    (step,) = substitution_chain(sample, ("z", "b", "b"), learner).steps
    assert (step.old, step.new) == ((x,), ("z",))


@SPELLINGS
@pytest.mark.parametrize("engine", ["enumerate", "z3"])
def test_the_convergence_check_uses_the_key_on_tokens(x, engine):
    sample, learner = sample_with(x), with_key(AS_MANY_YS)
    target = WordList([*sample, ("z", "b", "b")])
    assert check_converges(target, 3, learner, sample=sample, engine=engine)
    plain = check_converges(target, 3, sample=sample, engine=engine)
    assert plain.witness.word == ("y", "b", "b")


@SPELLINGS
def test_the_classes_of_a_test_vector_use_the_key_on_tokens(x):
    assert ((x,), ("z",)) in building._classes(sample_with(x), AS_MANY_YS)


def seen_by_a_key(formalism, parts):
    seen = set()
    list(groups(formalism, parts, Grouping(lambda *cut: seen.add(cut), False), silent))
    return seen


def test_each_formalism_unpacks_its_cuts():
    seen = seen_by_a_key(*Strings.of([("the", "man")]))
    assert (Context(("the",), ()), ("man",)) in seen
    assert {context.wrap(part) for context, part in seen} == {("the", "man")}

    tuples = Tuples(Alphabet(word := ("he", "too", "ran")))
    cut = ((), ("too",), ()), (("he",), ("ran",))
    assert cut in seen_by_a_key(tuples, [tuples.part_of(word)])

    stubs = Stubs.of([term := Term.from_text("not(yes)")], Settings(rank=1))
    seen = seen_by_a_key(stubs, [stubs.part_of(term)])
    assert (("not", 1), (1, 0)) in {part for _, part in seen}
    assert {str(context[0][0]) for context, _ in seen} == {"□", "not"}


@pytest.mark.parametrize(
    "grouping", [plain_key(), kl_key(1, 1), local_key(1, 0), local_context_key(1, 1)]
)
def test_a_built_in_key_is_spared_the_unpacking_and_groups_as_it_would_with_it(grouping):
    sample = [tuple(each.split()) for each in ("aa bb cc", "aa bb bb cc", "aa cc", "bb aa cc")]
    strings, words = Strings.of(sample)
    assert grouping.key_in(strings) is grouping.key
    unpacking = Grouping(grouping.key, grouping.includes_context)
    found = [sorted(map(sorted, groups(strings, words, g, silent))) for g in (grouping, unpacking)]
    assert found[0] == found[1] != []


def test_a_copy_of_a_built_in_grouping_with_another_key_gives_that_key_tokens():
    sample, learner = sample_with("xx"), with_key(replace(plain_key(), key=AS_MANY_YS.key))
    assert set(learn(sample, learner).words()) == {*sample, ("z", "b", "b")}
