"""Finite automata, and the exact algebra of the regular languages that they describe."""
