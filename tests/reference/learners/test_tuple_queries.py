"""The search over tuples, against languages that are stated without a grammar."""

import re
import tracemalloc
from itertools import islice, product

import pytest

import distlearn
from distlearn import InputError, LimitError, UnfinishedError
from distlearn.catalogue import find_target
from distlearn.formalisms.tuple_shapes import TupleShapes
from distlearn.words.alphabet import Alphabet

KERNEL, CONTEXT, PARALLEL = "mcfg-finite-kernel", "mcfg-finite-context", "pmcfg"
COUNTS = range(40)


def runs(letters, counts):
    return {"".join(map(str.__mul__, letters, each)) for each in counts}


def strings(up_to):
    return ["".join(each) for size in range(up_to + 1) for each in product("ab", repeat=size)]


def is_balanced(word):
    return not word or ("ab" in word and is_balanced(word.replace("ab", "")))


PAIRS = list(product(COUNTS, repeat=2))
BLOCKS = runs("abcd", ((n, n, n, 1) for n in range(1, 7)))
LANGUAGES = {
    "cross-serial": ("abcd aabccd", 24, runs("abcd", (x * 2 for x in PAIRS if all(x)))),
    "cross-serial-optional": ("ac bd abcd", 24, runs("abcd", (x * 2 for x in PAIRS if any(x)))),
    "wcwc": ("cc acac bcbc", 18, {f"{w}c{w}c" for w in strings(8)}),
    "wcw": ("c aca bcb", 17, {f"{w}c{w}" for w in strings(8)}),
    "marked-equal-or-double": (
        "abc abbd aabbc aabbbbd",
        30,
        runs("abcd", (x for n in COUNTS[1:] for x in ((n, n, 1, 0), (n, 2 * n, 0, 1)))),
    ),
    "anbncn": ("abc", 36, runs("abc", ((n, n, n) for n in COUNTS[1:]))),
    "ww": ("ε aa bb abab", 16, {w + w for w in strings(8)}),
    "powers-of-two": ("a aa aaaa", 300, {"a" * 2**n for n in range(9)}),
    "suffix-stacking": (
        "nv nngv nngnggv",
        60,
        {"".join("n" + "g" * i for i in range(n)) + "v" for n in COUNTS[1:]},
    ),
    "dyck": ("ε ab aabb abab", 12, set(filter(is_balanced, strings(12)))),
    "ab-plus": ("ab abab", 30, {"ab" * n for n in COUNTS[1:]}),
    "blocks": (
        "abcd aabbccd abcdabcd",
        19,
        {"".join(each) for size in range(1, 5) for each in product(BLOCKS, repeat=size)},
    ),
    "unequal": ("aab abb", 16, runs("ab", (x for x in PAIRS if all(x) and x[0] != x[1]))),
}
"""A sample, a window, and all the words within it."""


def is_blocks(word):
    blocks = re.findall("(a+)(b+)(c+)d", text := "".join(word))
    spelt = "".join("".join(each) + "d" for each in blocks)
    return spelt == text != "" and all(len(a) == len(b) == len(c) for a, b, c in blocks)


def is_unequal(word):
    return bool(re.fullmatch("a+b+", "".join(word))) and word.count("a") != word.count("b")


def learned(name, learner, sample=None, **options):
    """The grammar and its report. No result may have a word that the oracle rejected."""
    own = {"blocks": is_blocks, "unequal": is_unequal}
    member, rejected, reports = own.get(name) or find_target(name).predicate.__contains__, [], []

    def oracle(word):
        if not (answer := member(word)):
            rejected.append(word)
        return answer

    words = [word.strip("ε") for word in (sample or LANGUAGES[name][0]).split()]
    grammar = distlearn.learn(words, learner, oracle=oracle, report=reports.append, **options)
    assert all(grammar.accepts(words))
    assert not any(grammar.accepts(rejected))
    return grammar, reports[-1].tested


def is_right(name, grammar):
    _, window, words = LANGUAGES[name]
    own = islice(grammar.words(window), len(words) + 1)
    return set(map("".join, own)) == {word for word in words if len(word) <= window}


def require_unfinished(name, learner, **options):
    with pytest.raises(UnfinishedError, match="the result lacks") as caught:
        learned(name, learner, **options)
    grammar, missed = caught.value.hypothesis, caught.value.counterexample
    assert all(grammar.accepts(LANGUAGES[name][0].split()))
    assert missed in find_target(name).predicate
    assert missed not in grammar


def deep(*values):
    return pytest.param(*values, marks=pytest.mark.deep)


@pytest.mark.parametrize(
    ("name", "learner", "options"),
    [
        ("cross-serial", CONTEXT, {}),
        ("wcwc", KERNEL, {}),
        ("ww", PARALLEL, {}),
        ("powers-of-two", PARALLEL, {}),
        deep("cross-serial", KERNEL, {}),
        deep("cross-serial", PARALLEL, {}),
        deep("wcwc", CONTEXT, {}),
        deep("wcw", CONTEXT, {}),
        deep("wcw", KERNEL, {"k": 2}),
        deep("wcw", KERNEL, {"rank": 1}),
        *(
            deep(name, learner, {})
            for name in ("cross-serial-optional", "marked-equal-or-double", "anbncn", "blocks")
            for learner in (KERNEL, CONTEXT)
        ),
        ("ww", CONTEXT, {"k": 2}),
        deep("ww", PARALLEL, {"k": 2, "rank": 1, "copies": 1}),
        deep("ww", PARALLEL, {"dimension": 1, "rank": 1}),
        deep("powers-of-two", PARALLEL, {"dimension": 1, "rank": 1}),
        deep("suffix-stacking", PARALLEL, {}),
        deep("suffix-stacking", PARALLEL, {"rank": 1}),
        deep("dyck", PARALLEL, {}),
        deep("ab-plus", PARALLEL, {"dimension": 1, "rank": 1, "copies": 1}),
    ],
)
def test_it_finds_the_language(name, learner, options):
    grammar, tested = learned(name, learner, **options)
    assert is_right(name, grammar)
    assert tested.missed is None
    assert tested.sound_up_to >= 4
    assert grammar.copies <= options.get("copies", 2 if learner == PARALLEL else 1)
    assert grammar.dimension <= options.get("dimension", 2)
    assert grammar.rank <= options.get("rank", 2)


def test_unequal_runs_are_inside_although_the_paper_says_otherwise():
    """S → aSb | A aab | abb B, where □aab describes A = a* and abb□ describes B = b*."""
    grammar, _ = learned("unequal", PARALLEL, dimension=1, rank=1, copies=1)
    assert is_right("unequal", grammar)


@pytest.mark.parametrize(
    ("name", "learner", "options"),
    [
        ("powers-of-two", CONTEXT, {"rank": 1, "max_size": 1_000_000}),
        deep("powers-of-two", KERNEL, {}),
        deep("powers-of-two", CONTEXT, {}),
    ],
)
def test_outside_its_parameters_it_fails_and_names_a_word_that_it_lacks(name, learner, options):
    require_unfinished(name, learner, **options)


@pytest.mark.parametrize(
    ("learner", "options"), [deep(CONTEXT, {"rank": 1}), deep(PARALLEL, {"dimension": 1})]
)
def test_a_list_of_the_first_words_is_refuted_by_a_grammar_and_doubted_with_a_black_box(
    learner, options
):
    """The next word has 22 tokens, and no small change to the others gives it."""
    name, options = "suffix-stacking", {"max_size": 3_000_000, **options}
    grammar, tested = learned(name, learner, **options)
    assert not is_right(name, grammar)
    assert "may well be wrong" in str(tested)
    with pytest.raises(UnfinishedError, match="the result lacks") as caught:
        distlearn.learn(
            LANGUAGES[name][0].split(), learner, oracle=find_target(name).language, **options
        )
    assert "".join(caught.value.counterexample) in LANGUAGES[name][2]
    assert caught.value.counterexample not in caught.value.hypothesis


@pytest.mark.parametrize("side", ["kernel", "context"])
def test_dimension_one_is_the_learner_on_strings(side):
    tuples, _ = learned("dyck", f"mcfg-finite-{side}", dimension=1)
    strings, _ = learned("dyck", f"finite-{side}")
    assert list(tuples.words(10)) == list(strings.words(10))
    require_unfinished("anbncn", f"mcfg-finite-{side}", dimension=1, max_size=300_000)


def test_a_context_free_language_gets_no_tuples():
    assert learned("dyck", CONTEXT)[0].dimension == 1


@pytest.mark.deep
def test_long_words_are_shrunk():
    sample = " ".join(runs("abcd", [(7, 5, 7, 5), (3, 9, 3, 9)]))
    assert is_right("cross-serial", learned("cross-serial", CONTEXT, sample)[0])


def test_order_and_repeats_make_no_difference():
    grammar, _ = learned("anbncn", KERNEL, "abc aabbcc")
    assert learned("anbncn", KERNEL, "aabbcc abc abc")[0].to_text() == grammar.to_text()


def test_tokens_may_be_long_or_odd():
    def oracle(word):
        return word[: len(word) // 2] == word[len(word) // 2 :]

    one, other = "x1", "□ \0"
    sample = [(), (one, one), (other, other)]
    grammar = distlearn.learn(sample, PARALLEL, oracle=oracle, dimension=1, rank=1)
    again = type(grammar).from_text(grammar.to_text())
    assert again.accepts([(one, other) * 2, (one, other)]) == [True, False]


@pytest.mark.parametrize("literal", [False, True])
@pytest.mark.parametrize("learner", [KERNEL, PARALLEL])
def test_no_words_give_no_language(learner, literal):
    assert distlearn.learn([], learner, oracle=lambda _: False, literal=literal).is_empty()


@pytest.mark.parametrize("literal", [False, True])
@pytest.mark.parametrize("option", ["k", "dimension", "copies"])
def test_a_parameter_of_zero_is_refused(option, literal):
    with pytest.raises(InputError, match=f"{option} must be"):
        learned("ww", PARALLEL, literal=literal, **{option: 0})


def test_a_long_word_that_cannot_be_shrunk_is_refused():
    word = tuple(map(str, range(120)))
    with pytest.raises(LimitError, match="the limit is 500,000; raise it with max_size"):
        distlearn.learn([word], PARALLEL, oracle=word.__eq__, max_size=500_000)


def test_the_shapes_of_a_long_word_come_one_at_a_time():
    shapes, word = TupleShapes(Alphabet("ab")), ("ab" * 12,)
    tracemalloc.start()
    split = next(shapes.shapes(word, 2))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert shapes.compose(*split) == word
    assert peak < 500_000  # the first layout alone has 20,475 fillings


@pytest.mark.parametrize("name", [KERNEL, CONTEXT, PARALLEL])
@pytest.mark.parametrize("literal", [False, True])
def test_a_component_may_be_empty_as_a_string_may(name, literal):
    """The inclusions of the classes on strings in those on tuples rest on this."""
    options = {"dimension": 1, "literal": literal, **({"copies": 1} if name == PARALLEL else {})}
    target = find_target("anbn-with-empty")
    grammar = distlearn.learn(["ab"], name, oracle=target.predicate, **options)
    assert list(grammar.words(12)) == list(target.grammar.words(12))
