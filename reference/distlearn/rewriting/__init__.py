"""Reduction systems: a language as the words that rewrite to an axiom (Clark and Eyraud 2007)."""
