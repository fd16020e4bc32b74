"""Moved. This module is about to be removed."""

from distlearn.languages.word_kind import WORDS as WORDS
