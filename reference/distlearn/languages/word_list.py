"""Moved. This module is about to be removed."""

from distlearn.context_free.word_list import WordList as WordList
