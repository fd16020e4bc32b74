"""What a rewriting system consists of."""

from typing import NamedTuple, TypeAlias

from distlearn.errors import InputError
from distlearn.words.word import Word, shortlex, show


class RewritingRule(NamedTuple):
    """left ⊢ right: anywhere in a word, `left` may be replaced by `right`."""

    left: Word
    right: Word


RewritingRules: TypeAlias = tuple[RewritingRule, ...]


def reducing_rule(left: Word, right: Word) -> RewritingRule:
    """The rule, if its right side is non-empty and smaller, so that all rewriting ends."""
    if not right or shortlex(right) >= shortlex(left):
        raise InputError(
            f"the rule from {show(left)!r:.40} to {show(right)!r:.40} does not reduce: its right "
            "side must be non-empty, and shorter than its left or else earlier in the alphabet"
        )
    return RewritingRule(left, right)
