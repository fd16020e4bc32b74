"""Checks of properties that belong to a grammar, and not only to its language."""
