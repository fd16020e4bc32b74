"""Distributional learning of formal languages."""

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.rules import Nonterminal, Rule, Symbol
from distlearn.context_free.tree import Tree
from distlearn.errors import DistlearnError, InputError, LimitError
from distlearn.languages.language import Language
from distlearn.languages.predicate import Predicate
from distlearn.languages.word_list import WordList
from distlearn.progress import Progress
from distlearn.words.word import Context, Token, Word, WordLike, shortlex, show

__all__ = [
    "Context",
    "DistlearnError",
    "Grammar",
    "InputError",
    "Language",
    "LimitError",
    "Nonterminal",
    "Predicate",
    "Progress",
    "Rule",
    "Symbol",
    "Token",
    "Tree",
    "Word",
    "WordLike",
    "WordList",
    "shortlex",
    "show",
]
