"""The sentences under the trees of a treebank in Penn brackets."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from distlearn.errors import InputError
from distlearn.files.corpora.tag_sets import has_small_letter, well_known
from distlearn.files.sample_rows import Lines, Reader, Resemblance, Rows, glance, undetected

_TRACE = "-NONE-"
_NAME = r"[^\s()]++"
_FEWEST = 3  # this many tagged words are unlikely to occur by chance


def _resemblance(lines: Lines) -> Resemblance:
    """Bracket words, formulas and S-expressions lack a treebank's labels or its shape."""
    trees = [line for line in glance(lines) if line[0] not in "#*"]
    if not any(line[0] == "(" for line in trees[:_FEWEST]):
        return Resemblance.NONE
    text = " ".join(trees)
    labels = [each for each in re.findall(rf"\(\s*+({_NAME})", text) if re.search(r"\w", each)]
    if not labels or not re.search(rf"\(\s*+{_NAME}\s[^()]*+\(", text):
        return Resemblance.NONE
    tagged = re.findall(rf"\(\s*+{_NAME}\s++({_NAME})\s*+\)", text)
    known = well_known(label for label in labels if label[0].isupper())
    is_known = 2 * len(known) >= len(labels)
    if is_known and tagged and len({each for each in known if len(each) > 1}) > 1:
        return Resemblance.CLEAR
    if not has_small_letter("".join(re.findall(rf"{_NAME}(?=\s*+\))", text))):
        return Resemblance.NONE
    are_words_alone = not re.search(rf"\)\s*+[^\s()]|\(\s*+{_NAME}\s++{_NAME}\s*+[^\s)]", text)
    are_capitals = not any(label[0].islower() or label[0].isdigit() for label in labels)
    is_spread = trees[0].count("(") > trees[0].count(")") and len(tagged) >= _FEWEST
    is_tree = (are_capitals and is_known) or (are_words_alone and (are_capitals or is_spread))
    return Resemblance.DOUBTFUL if is_tree else Resemblance.NONE


def _rows(wants_tags: bool, lines: Lines) -> Rows:
    from distlearn.trees import term_brackets

    # A bracket such as (NP) would be read as the word NP, so it is made a trace.
    childless = re.compile(rf"\(\s*+{_NAME}\s*+\)")
    trees = term_brackets.read([childless.sub(f"({_TRACE} *)", line) for line in lines])
    return Rows(words=[tuple(_leaves(tree, wants_tags)) for tree in trees])


def _leaves(tree: Sequence[tuple[str, int]], wants_tags: bool) -> Iterator[str]:
    """The words or their tags, without traces. In preorder a word comes straight after its tag."""
    for (before, children), (label, arity) in pairwise(tree):
        if arity or (before, children) == (_TRACE, 1):
            continue
        if wants_tags and children != 1:
            raise InputError(f"the word {label[:40]!r} has no tag of its own, as in (NN word)")
        yield before if wants_tags else label


PENN = Reader(_resemblance, partial(_rows, False), marks="()", lists_tokens=True)
PENN_TAGS = Reader(undetected, partial(_rows, True), lists_tokens=True)
