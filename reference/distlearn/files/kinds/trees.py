"""Moved. This module is about to be removed."""

from distlearn.trees.kind import TREES as TREES
