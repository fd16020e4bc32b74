"""The definitions again, by brute force. They share no logic with the code that they test."""

from distlearn_properties.definitions.grammars import language_up_to, strings_up_to, tree_count
from distlearn_properties.definitions.substitutability import (
    contexts_of,
    is_substitutable,
    literal_grammar,
    substitution_classes,
    substrings,
    violations,
)

__all__ = [
    "contexts_of",
    "is_substitutable",
    "language_up_to",
    "literal_grammar",
    "strings_up_to",
    "substitution_classes",
    "substrings",
    "tree_count",
    "violations",
]
