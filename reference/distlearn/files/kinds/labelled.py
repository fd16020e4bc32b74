"""Moved. This module is about to be removed."""

from distlearn.files.labelled_kind import LABELLED_WORDS as LABELLED_WORDS
