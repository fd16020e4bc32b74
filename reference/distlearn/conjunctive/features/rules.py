"""The rules of a contextual binary feature grammar. A feature is a context."""

from typing import NamedTuple, TypeAlias

from distlearn.errors import InputError
from distlearn.words.word import Context, Token

Category: TypeAlias = frozenset[Context]

SENTENCE = Context((), ())
"""The feature that the words of the language have."""


class LexicalRule(NamedTuple):
    """x → a: the letter has all the features of x."""

    head: Category
    token: Token


class BinaryRule(NamedTuple):
    """x → y z: uv has all the features of x if u has those of y, and v those of z."""

    head: Category
    left: Category
    right: Category


class Description(NamedTuple):
    """What a file says: the arguments of a `ContextualFeatureGrammar`."""

    lexical_rules: tuple[LexicalRule, ...]
    binary_rules: tuple[BinaryRule, ...]
    features: tuple[Context, ...]
    has_empty_word: bool


def categories_of(
    lexical: tuple[LexicalRule, ...], binary: tuple[BinaryRule, ...]
) -> set[Category]:
    """The sets of features in the rules. Raises `InputError` if a rule is malformed."""
    for entry in lexical:
        if not (isinstance(entry, LexicalRule) and _is_token(entry.token)):
            raise InputError(f"not a LexicalRule with a non-empty token: {entry!r:.200}")
    for rule in binary:
        if not isinstance(rule, BinaryRule):
            raise InputError(f"not a BinaryRule: {rule!r:.200}")
    categories = {entry.head for entry in lexical}.union(*binary)
    for category in categories:
        if not isinstance(category, frozenset):
            raise InputError(f"a category is a frozenset of Contexts, not {category!r:.200}")
    return categories


def check_feature(feature: object) -> None:
    """Raise `InputError` unless it is a context."""
    if not isinstance(feature, Context) or not all(
        type(side) is tuple and all(map(_is_token, side)) for side in feature
    ):
        raise InputError(f"a feature is a Context of two tuples of tokens, not {feature!r:.200}")


def _is_token(value: object) -> bool:
    return isinstance(value, str) and value != ""
