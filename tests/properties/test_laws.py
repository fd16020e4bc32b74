"""Each law catches a learner with a planted fault."""

import re
from functools import partial

import pytest

from distlearn import Grammar, WordList, learn
from distlearn.catalogue import TARGETS
from distlearn.files.labelled_kind import LABELLED_WORDS
from distlearn_properties import laws

TARGET = Grammar.from_text("S -> 'a' S 'b' | 'c'")
C, ACB, AACBB = ("c",), tuple("acb"), tuple("aacbb")


def forgets_the_last_word(sample):
    return learn(sample[:-1])


def keeps_the_longest_word(sample):
    return WordList([max(sample, key=len)])


def joins_tokens(sample):
    return learn([tuple("".join(word)) for word in sample])


def adds_prefixes(sample):
    return WordList(word[:end] for word in sample for end in range(1, len(word) + 1))


@pytest.mark.parametrize(
    ("law", "faulty", "arguments", "word"),
    [
        (laws.generates_its_sample, forgets_the_last_word, ([C, ACB],), ACB),
        (laws.grows_with_the_sample, keeps_the_longest_word, ([C], [ACB], 5), C),
        (laws.ignores_order_and_duplicates, forgets_the_last_word, ([C, ACB], 5), ACB),
        (laws.commutes_with_renaming, joins_tokens, ([C], {"c": "xy"}, 5), ("xy",)),
        (laws.commutes_with_reversal, adds_prefixes, ([ACB], 5), ("a",)),
        (laws.stays_inside_target, adds_prefixes, (TARGET, [ACB], 5), ("a",)),
        (laws.converges_to_target, WordList, (TARGET, [C, ACB], 5), AACBB),
    ],
)
def test_a_law_passes_the_reference_and_catches_a_fault(law, faulty, arguments, word):
    law(learn, *arguments)
    with pytest.raises(laws.BrokenLawError) as caught:
        law(faulty, *arguments)
    assert caught.value.word == word
    assert " ".join(word) in str(caught.value)


TREES = TARGETS["tree-ancbn"].language
SMALL, LARGER, LARGEST = TREES.examples(6)
learn_trees = partial(learn, learner="tree-substitutable")


@pytest.mark.parametrize(
    ("law", "read", "arguments", "tree"),
    [
        (laws.generates_its_sample, lambda d: d[:1], ([SMALL, LARGER],), LARGER),
        (laws.grows_with_the_sample, lambda d: d[-1:], ([SMALL], [LARGER], 6), SMALL),
        (laws.ignores_order_and_duplicates, lambda d: d[:1], ([SMALL, LARGER], 6), SMALL),
        (laws.stays_inside_target, lambda d: [*d, "z"], (TREES, [SMALL], 6), "z"),
        (laws.converges_to_target, lambda d: d[:1], (TREES, [SMALL, LARGER], 6), LARGER),
    ],
)
def test_a_law_holds_of_trees_too(law, read, arguments, tree):
    law(learn_trees, *arguments)
    with pytest.raises(laws.BrokenLawError, match=re.escape(f"the tree {tree} ")):
        law(lambda sample: learn_trees(read(sample)), *arguments)


def test_a_negative_word_must_not_be_generated():
    sample = LABELLED_WORDS.all_of([("", True), ("a", False), ("aa", True)])
    laws.generates_its_sample(lambda d: learn(d, "rpni"), sample, kind=LABELLED_WORDS)
    with pytest.raises(laws.BrokenLawError, match="the labelled word - a is contradicted"):
        laws.generates_its_sample(lambda d: learn(d[::2], "rpni"), sample, kind=LABELLED_WORDS)
