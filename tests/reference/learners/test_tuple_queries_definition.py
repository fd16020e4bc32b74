"""The literal grammars over tuples, against their brute-force statement and the papers."""

from functools import cache
from itertools import chain

import pytest

import distlearn
from distlearn import LimitError, Settings
from distlearn.catalogue import find_target
from distlearn.formalisms.parallel import ParallelShapes
from distlearn.formalisms.shapes import Name, NamedRule
from distlearn.formalisms.tuple_shapes import TupleShapes
from distlearn.learners import primal_dual
from distlearn.learners.multiple import parallel as pmcfg, primal_dual as mcfg_primal_dual
from distlearn.learners.over_shapes import DUAL, PRIMAL
from distlearn.multiple.rules import Variable
from distlearn.strategies.primal_dual.construction import build, extents_of, valid_rules
from distlearn.strategies.primal_dual.material import Generators, Material
from distlearn.teachers.oracle import as_oracle
from distlearn.words.alphabet import Alphabet
from distlearn_properties.definitions.tuple_primal_dual import Bounds, tuple_rules

X, Y = Variable(0, 0), Variable(0, 1)
AB = Alphabet("ab")


def words(text):
    return [tuple(word.strip("ε")) for word in text.split()]


def about_parts(member):
    return as_oracle(lambda part: member(tuple(part[0])))


def member_of(name):
    return cache(find_target(name).predicate.__contains__)


def spelt(template):
    return tuple(chain(*(item if isinstance(item, str) else [tuple(item)] for item in template)))


def generated(name):
    parts = frozenset(tuple(map(tuple, part)) for part in name.parts)
    return parts, frozenset(map(spelt, name.contexts))


def built(shapes, member, naming, filtering, most, rank):
    named, filters = (list(map(shapes.part_of, each)) for each in (naming, filtering))
    settings = Settings(rank=rank)
    made = build(shapes, about_parts(member), most, named, filters, settings, merged=False)
    rules = {
        (generated(head), tuple(map(spelt, shape)), tuple(map(generated, children)))
        for head, shape, children in made.rules
    }
    return set(map(generated, made.starts)), rules


def shapes_within(bounds):
    if bounds.permuting:
        return ParallelShapes(AB, bounds.dimension, copies=bounds.copies, complete=True)
    return TupleShapes(AB, bounds.dimension)


def deep(*values):
    return pytest.param(*values, marks=pytest.mark.deep)


@pytest.mark.parametrize(
    ("target", "naming", "filtering", "most", "bounds"),
    [
        ("ww", "aa", "aa bb", (1, 0), Bounds(2, 1)),
        ("powers-of-two", "a", "a aa", (0, 1), Bounds(2, 1)),
        ("powers-of-two", "a", "a aa", (0, 1), Bounds(2, 1, permuting=True)),
        ("ww", "aa", "aa abab", (0, 1), Bounds(1, 1, 2, permuting=True)),
        ("ww", "ε", "ε aa", (1, 1), Bounds(2, 2)),
        deep("anbn", "ab", "ab aabb", (0, 1), Bounds(2, 1)),
        deep("anbn", "ab", "ab aabb", (2, 0), Bounds(2, 1)),
        deep("powers-of-two", "a", "a aa", (1, 0), Bounds(2, 2)),
        deep("powers-of-two", "a", "a aa", (0, 2), Bounds(2, 1)),
        deep("powers-of-two", "a", "a aaaa", (0, 1), Bounds(1, 2, 2, permuting=True)),
        deep("powers-of-two", "a", "a aaaa", (0, 1), Bounds(1, 1, 3, permuting=True)),
        deep("ww", "ε", "ε aa", (0, 1), Bounds(2, 1, 2, permuting=True)),
    ],
)
def test_the_rules_are_those_of_the_definition(target, naming, filtering, most, bounds):
    member, naming, filtering = member_of(target), words(naming), words(filtering)
    starts, rules = tuple_rules(member, naming, filtering, *most, bounds)
    assert starts
    assert any(children for *_, children in rules)
    shapes = shapes_within(bounds)
    assert built(shapes, member, naming, filtering, Generators(*most), bounds.rank) == (
        starts,
        rules,
    )


@pytest.mark.parametrize(
    "shapes", [TupleShapes(AB), ParallelShapes(AB), ParallelShapes(AB, complete=True)]
)
def test_cutting_composing_matching_and_narrowing_agree(shapes):
    example = ("aa",) if getattr(shapes, "complete", False) else ("aba",)
    cuts = list(shapes.cuts(example))
    assert len(cuts) == len(set(cuts))
    assert {shapes.glue(*cut) for cut in cuts} == {example}
    assert all(shapes.sort_of_context(context) == len(part) for context, part in cuts)
    contexts = {context for context, _ in cuts}
    assert len(set(map(shapes.context_order, contexts))) == len(contexts)
    for context, part in cuts[:: len(cuts) // 4]:
        for shape, (child,) in list(shapes.shapes(part, 1))[::3]:
            assert shapes.compose(shape, [child]) == part
            assert (child,) in shapes.matches(shape, 1, part)
            assert shapes.glue(shapes.narrow(context, shape, (), ()), child) == example


def test_a_context_is_narrowed_to_either_child():
    shapes, u, v = ParallelShapes(AB), Variable(1, 0), Variable(1, 1)
    context, shape = (X, Y, X), ((X, "a", u), (Y, v))
    assert shapes.narrow(context, shape, [], [("b", "")]) == (X, "ab", Y, X, "ab")
    assert shapes.narrow(context, shape, [("b", "bb")], []) == ("ba", X, "bb", Y, "ba", X)


@pytest.mark.parametrize("side", [PRIMAL, DUAL])
@pytest.mark.parametrize("target", ["dyck", "anbn"])
def test_dimension_one_is_the_construction_on_strings(target, side):
    oracle, naming, filtering = find_target(target).predicate, words("ab"), words("ab aabb")
    settings = Settings(dimension=1)
    strings = primal_dual.literal_grammar(oracle, side, naming, filtering, settings)
    tuples = mcfg_primal_dual.literal_grammar(oracle, side, naming, filtering, settings)
    assert len(tuples.rules) == len(strings.rules)
    assert list(tuples.words(8)) == list(strings.words(8))


def surviving(member, rules, filters):
    """Those of the rules that pass the test of the definition, where K is `filters`."""
    shapes, oracle = ParallelShapes(Alphabet("agnv"), complete=True), about_parts(member)
    named = {name for rule in rules for name in (rule.head, *rule.children)}
    extents = extents_of(shapes, oracle, named, Material(filters, []), merged=False)
    sorts = [
        (rule.shape, (len(rule.shape), *(shapes.sort_of_context(x.contexts[0]) for x in rule[2])))
        for rule in rules
    ]
    valid = set(valid_rules(shapes, oracle, extents, sorts, Settings()))
    return [rule for rule in rules if rule in valid]


def test_example_10_of_clark_and_yoshinaka():
    start, member = Name(contexts=((X,),)), member_of("powers-of-two")
    doubling, letter = NamedRule(start, ((X, X),), (start,)), NamedRule(start, (("a",),), ())
    rules = [doubling, letter, NamedRule(start, ((X, "a"),), (start,))]
    shapes = ParallelShapes(AB, 1, complete=True)
    _, potential = built(shapes, member, words("a aa"), words("a"), DUAL, 1)
    name = generated(start)
    assert {(name, tuple(map(spelt, r.shape)), (name,) * len(r[2])) for r in rules} <= potential
    assert surviving(member, rules, [("a",)]) == rules
    assert surviving(member, rules, [("a",), ("aa",)]) == [doubling, letter]


def test_example_11_of_clark_and_yoshinaka():
    one, two = Name(contexts=((X, X, Y, "v"),)), Name(contexts=((X, Y, "n", Y, "gv"),))
    rules = [
        NamedRule(one, ((X,), (Y, "n", X, "g")), (one,)),
        NamedRule(one, ((X,), (Y, "g")), (two,)),
    ]
    member = member_of("suffix-stacking")
    assert surviving(member, rules, []) == rules
    assert rules[0] not in surviving(member, rules, [("n", "g")])
    assert rules[1] not in surviving(member, rules, [("nn", "g")])


def test_a_primal_learner_with_copying_would_be_unsound():
    """Clark and Yoshinaka 2014, section 6.2. The whole language filters, so nothing can mend it."""
    language = words("aaaa bbbb ad bd cd")
    shapes = ParallelShapes(Alphabet("abcd"), 1, complete=True)
    parts, oracle = list(map(shapes.part_of, language)), about_parts(language.__contains__)
    c, *powers = [Name((("c",),)), *(Name((("a" * n,), ("b" * n,))) for n in (1, 2, 4))]
    extents = extents_of(shapes, oracle, [c, *powers], Material.of(shapes, parts), merged=False)
    offered = [(((X, X),), (1, 1)), (((X,),), (1, 1)), ((("c",),), (1,))]
    rules = valid_rules(shapes, oracle, extents, offered, Settings())
    assert "cccc" in shapes.named_grammar(powers[-1:], rules)

    settings = Settings(dimension=1, rank=1)
    dual = pmcfg.literal_grammar(
        as_oracle(language.__contains__), DUAL, language, language, settings
    )
    assert all(dual.accepts(language))
    assert "cccc" not in dual


@pytest.mark.parametrize(
    ("target", "sample", "learner", "options", "window"),
    [
        ("powers-of-two", "a aa aaaa", "pmcfg", {"dimension": 1, "rank": 1}, 70),
        deep("ww", "ε aa bb abab", "pmcfg", {"dimension": 1, "rank": 1}, 10),
        deep("anbncn", "abc", "mcfg-finite-kernel", {"rank": 1}, 15),
    ],
)
def test_the_definition_learns(target, sample, learner, options, window):
    target = find_target(target)
    grammar = distlearn.learn(
        words(sample), learner, oracle=target.predicate, literal=True, **options
    )
    assert list(grammar.words(window)) == list(target.language.words(window))


def test_the_literal_loop_converges_and_stays_put():
    oracle = find_target("powers-of-two").predicate
    text = ["a" * 2**n for n in range(5)]
    options = {"oracle": oracle, "literal": True, "dimension": 1, "rank": 1}
    *_, before, last = distlearn.hypotheses(text, "pmcfg", **options)
    assert list(map(len, before.words(70))) == list(map(len, last.words(70)))
    assert list(map(len, last.words(70))) == [1, 2, 4, 8, 16, 32, 64]


@pytest.mark.parametrize(
    ("word", "options", "limit"),
    [
        ("abab", {"max_rules": 1000}, "max_rules"),
        ("a" * 200, {}, "max_size"),
        ("aa", {"dimension": 8}, "max_size"),
    ],
)
def test_a_large_construction_is_refused(word, options, limit):
    with pytest.raises(LimitError) as refusal:
        distlearn.learn([word], "pmcfg", oracle=lambda _: True, literal=True, **options)
    assert refusal.value.parameter == limit


@pytest.mark.parametrize("shapes", [TupleShapes(AB, 2, 1), ParallelShapes(AB, 2, 1, copies=1)])
def test_the_cuts_of_a_long_word_come_one_at_a_time(shapes):
    """There are 22 million, so a search must be able to stop among them."""
    assert next(part for _, part in shapes.cuts(("ab" * 75,)) if len(part) == 2) == ("", "")
