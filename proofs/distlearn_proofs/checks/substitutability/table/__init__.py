"""Substitutability in any formalism, read off the table of which part fits which context."""
