"""Formulas, and the Z3 process that decides them."""
