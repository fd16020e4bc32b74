"""Symbolic words, and their membership in a language, as formulas."""
