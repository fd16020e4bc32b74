"""Moved. This module is about to be removed."""

from distlearn.trees.skeletons.kind import SKELETONS as SKELETONS
