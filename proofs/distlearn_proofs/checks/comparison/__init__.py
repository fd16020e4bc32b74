"""Equivalence and inclusion of languages: within a window, and at every length."""
