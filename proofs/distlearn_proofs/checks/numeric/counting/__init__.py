"""Derivations and words counted by length, and generating functions."""
