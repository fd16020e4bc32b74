"""ReGLiS and its polynomial variant. Their characteristic samples are tested with the local key."""

from functools import partial
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import (
    Grammar,
    InputError,
    LimitError,
    Settings,
    WordList,
    characteristic_sample,
    learn,
)
from distlearn.context_free.characteristic import rule_witnesses
from distlearn.formalisms.string_keys import plain_key
from distlearn.learners.reglis import reduced_grammar
from distlearn.learners.reglis.bottom import FlatGrammar, is_composite, is_factorable
from distlearn.learners.reglis.exhaustive import (
    MAX_PATHS,
    non_redundant_bodies,
    reduce_fully,
    unify,
)
from distlearn.learners.reglis.polynomial import reduce_once
from distlearn_properties import laws
from distlearn_properties.definitions import irreducible_paths
from distlearn_properties.strategies import renamings, samples

VARIANTS = [{}, {"padded": False}, {"polynomial": True}]
WIDTHS = st.integers(0, 2)
SEVEN = ["syp", "sefg", "tpb", "thij", "mmypb", "mmefgb", "mmyhij"]


def flat(**bodies):
    return FlatGrammar(frozenset("S"), {b: h for h, each in bodies.items() for b in each.split()})


def chain_of_pairs(length):
    """A word in which each two neighbours are a prime of their own."""
    word = [f"t{i}" for i in range(length)]
    pairs = [[f"<{i}", *pair, f">{i}"] for i, pair in enumerate(pairwise(word))]
    return [word, *pairs, *([f"<{i}", f"x{i}", f">{i}"] for i in range(length - 1))]


def test_the_parsing_graph_of_figure_1():
    assert non_redundant_bodies("abcde", {"bcd": "1", "de": "2", "abc": "3"}, 99) == {"a1e", "32"}


@given(st.integers(2, 8), st.data())
def test_bodies_are_the_irreducible_paths(size, data):
    body = "abcdefgh"[:size]
    spans = data.draw(st.sets(st.sampled_from(list(combinations(range(size + 1), 2)))))
    head_of = {body[i:j]: chr(1000 + 10 * i + j) for i, j in spans}
    edges = (spans | set(pairwise(range(size + 1)))) - {(0, size)}
    assert non_redundant_bodies(body, head_of, 99) == {
        "".join(head_of.get(body[i:j], body[i:j]) for i, j in pairwise(path))
        for path in irreducible_paths(size, edges)
    }


def test_exponentially_many_paths_are_refused_and_the_polynomial_variant_is_not():
    sample = chain_of_pairs(60)
    with pytest.raises(LimitError, match="polynomial variant") as refusal:
        learn(sample, "reglis", padded=False)
    assert (refusal.value.parameter, refusal.value.limit) == ("max_paths", MAX_PATHS.default)
    with pytest.raises(LimitError, match="polynomial variant"):
        learn(sample, "reglis", k=2, l=2, max_rules=100)
    assert all(learn(sample, "reglis", k=2, l=2, polynomial=True).accepts(sample))


def test_a_class_can_be_factorable_without_being_composite():
    assert is_factorable(["ab", "ac"], {})
    assert not is_composite(["ab", "ac"], {})
    assert is_composite(["ab", "ac"], {"b": "b", "c": "b"})
    assert is_factorable(["ab", "cd"], {"b": "b", "d": "b"})
    assert not is_factorable(["ab", "cd"], {})
    assert not is_factorable(["a", "ab"], {})


def test_nonterminals_that_share_a_body_are_merged_in_turn():
    rules = {("x", "A"), ("x", "B"), ("aA", "S"), ("aB", "T")}
    assert unify(frozenset("T"), rules) == flat(A="x", S="aA")


def test_reduction_goes_on_with_the_edges_that_it_makes():
    reduced = reduce_fully(flat(S="ybz", A="a b", B="ya w"), Settings())
    assert reduced == flat(S="Bz", A="a b", B="yA w")


@pytest.mark.parametrize(
    "grammar",
    [
        flat(S="xabcx", A="ab p", B="bc q", C="Ac r", D="aB s"),
        flat(S="abcx", A="ab p", B="bc q"),
        flat(S="xabc", A="ab p", B="bc q"),
        flat(S="xAx", A="a b", B="ac bc"),
    ],
    ids=["two heads", "two paths in a prefix", "two paths in a suffix", "one rule"],
)
def test_the_polynomial_variant_gives_up(grammar):
    assert reduce_once(grammar, (), Settings()) is None


def test_the_whole_span_may_have_two_paths():
    reduced = reduce_once(flat(S="abc", A="ab p", B="bc q"), (), Settings())
    assert reduced == flat(S="Ac aB", A="ab p", B="bc q")


def test_giving_up_lists_the_sample():
    sample = chain_of_pairs(5)
    assert learn(sample, "reglis", k=9, l=9, polynomial=True) == WordList(sample).to_grammar()


def test_two_paths_with_the_same_labels_are_one():
    # In acb, [a] spans a and ac, and [b] spans b and cb.
    edges = {(0, 1), (1, 2), (2, 3), (0, 2), (1, 3)}
    assert irreducible_paths(3, edges) == [(0, 1, 3), (0, 2, 3)]
    assert "acccccbd" in learn(["abd", "acbd", "accbd"], "reglis", polynomial=True)


def test_the_witnesses_of_the_reduced_grammar_are_not_characteristic():
    learner = partial(learn, learner="reglis", k=9, l=9)
    reduced = learner(SEVEN)
    assert list(reduced.words()) == list(WordList(SEVEN).words())
    published = rule_witnesses(reduced)
    assert learner(published) != reduced
    assert learner(characteristic_sample(reduced, "reglis", k=9, l=9)) == reduced


@pytest.mark.parametrize("polynomial", [False, True])
def test_with_the_plain_key_it_finds_the_valid_rules(polynomial):
    sample = list(map(tuple, ["c", "aca", "bcb", "abcba", "aacaa"]))
    learned = reduced_grammar(sample, plain_key(), Settings(polynomial=polynomial))
    assert learned == Grammar.from_text("S -> a S a | b S b | c")


@pytest.mark.parametrize("options", VARIANTS, ids=str)
@settings(max_examples=settings.default.max_examples // 2)
@given(samples(min_length=0), renamings(), WIDTHS, WIDTHS)
def test_laws(options, sample, renaming, k, l):
    learner = partial(learn, learner="reglis", k=k, l=l, **options)
    laws.generates_its_sample(learner, sample)
    assert learner(sample[::-1]).to_text() == learner(sample).to_text()
    assert Grammar.from_text(learner(sample).to_text()) == learner(sample)
    if "polynomial" not in options:  # which takes bodies of one length in alphabetical order
        laws.commutes_with_renaming(learner, sample, renaming, 5)
        mirrored = learner([word[::-1] for word in sample], k=l, l=k)
        assert {word[::-1] for word in mirrored.words(5)} == set(learner(sample).words(5))


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_samples_without_a_letter(options):
    assert list(learn([], "reglis", **options).words()) == []
    assert list(learn([""], "reglis", **options).words()) == [()]


def test_one_more_word_can_upset_the_polynomial_variant_unless_all_local_contexts_are_shown():
    target = Grammar.from_text(
        "S -> A P B\nA -> a | b\nB -> d | e\nP -> x | C D\nC -> m | n\nD -> u | v"
    )
    learner = partial(learn, learner="reglis", polynomial=True)
    published = rule_witnesses(target)
    laws.converges_to_target(learner, target, published, 4)
    with pytest.raises(laws.BrokenLawError):
        laws.converges_to_target(learner, target, [*published, tuple("bnve")], 4)
    sample = characteristic_sample(target, "reglis", polynomial=True)
    for word in target.words():
        laws.converges_to_target(learner, target, [*sample, word], 4)


def test_without_padding_the_refusal_says_that_the_polynomial_variant_needs_it():
    with pytest.raises(LimitError, match=r"polynomial variant.*padded"):
        learn(chain_of_pairs(60), "reglis", padded=False)
    with pytest.raises(InputError, match="padded"):
        learn(["ab"], "reglis", padded=False, polynomial=True)


def test_the_paths_of_all_the_bodies_count_together():
    grammar = FlatGrammar(frozenset("S"), {"abcd": "S", "dcba": "S"})
    # In each body, one path goes on from a with three ends open, and from b with two.
    # Each rule also costs 6 in each round.
    steps = 2 * (3 + 2) * 2 + 6 * len(grammar.head_of)
    assert reduce_fully(grammar, Settings(max_size=steps)) == grammar
    with pytest.raises(LimitError, match="too many steps to reduce"):
        reduce_fully(grammar, Settings(max_size=steps - 1))
