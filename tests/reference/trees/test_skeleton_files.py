import pickle

import pytest
from hypothesis import given, strategies as st

import distlearn
from distlearn import Grammar, InputError, Skeleton, Term
from distlearn.trees.skeletons.kind import SKELETONS


def nodes(text):
    return [each.nodes for each in SKELETONS.parse(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("((a b) c)", [(2, 2, "a", "b", "c")]),
        ("# two\r\n(a b)\r\n\r\n\t(a(a b)b) \r\n", [(2, "a", "b"), (3, "a", 2, "a", "b", "b")]),
        ("((The dog) (runs fast))", [(2, 2, "The", "dog", 2, "runs", "fast")]),
        ("(a () (ε) 'ε')", [(4, "a", 0, 0, "ε")]),
        ("('(' 'a b' isn't)", [(3, "(", "a b", "isn't")]),
        ("%skeletons\n(S (NP she))", [(2, "S", 2, "NP", "she")]),
        ("(S (NP she)\n  (VP runs))", [(2, 1, "she", 1, "runs")]),
        ("( (S (NP she) (. .) ('' '')) )", [(3, 1, "she", 1, ".", 1, "''")]),
        ("(S a (S) b)", [(3, "a", 0, "b")]),
        ("\n%penn\n(s (np she))", [(1, 1, "she")]),
    ],
)
def test_either_notation_is_read(text, expected):
    assert nodes(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "(a (b c))",
        "(s (np she) (vp runs fast))",
        "( (s (np she) (vp runs)) )",
        "(s\n (np she))",
        "(A (B C))",
        "(I run)",
        "(S (NP she))\n((a b) c)",
        "(S (NP she))\n(a b)",
        "(S ((NP she)))",
    ],
)
def test_the_notations_are_never_guessed(text):
    with pytest.raises(InputError, match=r"%penn|%skeletons"):
        SKELETONS.parse(text)


@pytest.mark.parametrize("gap", [" ", "\n  "])
@pytest.mark.parametrize(
    "tree",
    [
        "(3 (2 w{0}){1}(4 (2 's) (2 '')))",
        "(sentence (sn w{0}){1}(grup.verb (v va) (fp .)))",
        "( (Top (Noun w{0}){1}(Rest (Verb runs) (Stop .))) )",
        "(ROOT (sn w{0}){1}(sv (v va) (fp .)))",
        "(S (NN W{0}){1}(VP (VB RUNS) (RB FAST)))",
    ],
)
def test_a_treebank_needs_no_first_line_whatever_its_labels(tree, gap):
    found = nodes("\n".join(tree.format(n, gap) for n in range(20)))
    shapes = [[each if isinstance(each, int) else "" for each in row] for row in found]
    assert shapes == [[2, 1, "", 2, 1, "", 1, ""]] * 20


def test_a_rare_word_with_a_space_does_not_hide_a_treebank():
    trees = [f"(3 (2 w{n}) (2 .))" for n in range(60)]
    assert nodes("\n".join([*trees, "(2 (2 8\xa01/2) (2 .))"]))[0] == (2, 1, "w0", 1, ".")


@pytest.mark.parametrize("row", [[3, "saw", 2, "a", "dog", 2, "the"], [2, 2, "a", "dog", 2, "saw"]])
def test_what_is_shown_is_never_taken_for_a_treebank(row):
    sample = [Skeleton([*row, f"w{n}"]) for n in range(30)]
    assert SKELETONS.parse("\n".join(map(SKELETONS.show, sample))) == sample


@pytest.mark.parametrize("line", ["((a b) c", "(a b))", "a b", "((a) b) ((c) d)", ")(", "f(a, b)"])
def test_a_bad_line_is_named(line):
    with pytest.raises(InputError, match="line 2"):
        SKELETONS.parse(f"((a b) c)\n{line}\n")


@pytest.mark.parametrize("text", ["", "%penn\n", "# nothing"])
def test_an_empty_file_is_refused(text):
    with pytest.raises(InputError, match="no skeleton"):
        SKELETONS.parse(text)


TOKENS = [
    "a",
    "b",
    "dog",
    "S",
    "NP",
    "(",
    ")",
    "(A",
    "'",
    "''",
    '"',
    "ε",
    "a b",
    "#",
    "e\u0301",
    "'s",
]
BRANCHES = st.recursive(
    st.sampled_from(TOKENS).map(lambda token: [token]),
    lambda below: st.lists(below, max_size=3).map(lambda xs: sum(xs, [len(xs)])),
    max_leaves=5,
)


@given(st.lists(BRANCHES.filter(lambda each: isinstance(each[0], int)), min_size=1, max_size=3))
def test_what_is_shown_reads_back(rows):
    sample = list(map(Skeleton, rows))
    assert SKELETONS.parse("\n".join(map(SKELETONS.show, sample))) == sample
    for each in sample:
        assert SKELETONS.of(str(each)) == each == pickle.loads(pickle.dumps(each))
        assert SKELETONS.from_data(list(SKELETONS.to_data(each))) == each
        assert all(len(Skeleton(less.nodes)) < len(each) for less in SKELETONS.smaller(each))


def test_in_python_the_type_says_whether_there_are_labels():
    expected = Skeleton.from_text("(a (c) b)")
    assert SKELETONS.of(Term.from_text("(S a (S c) b)")) == expected
    assert SKELETONS.of(Grammar.from_text("S -> a S b | c").parse("acb")) == expected
    with pytest.raises(InputError, match="looks like a label"):
        distlearn.learn(["(S a (S c) b)"], "skeletons")


@pytest.mark.parametrize("data", [[], ["a"], [2, "a"], [1, ""], [True, "a"], [1, None], "ab", 3])
def test_bad_nodes_are_refused(data):
    with pytest.raises(InputError, match="expected a skeleton"):
        SKELETONS.from_data(data)
