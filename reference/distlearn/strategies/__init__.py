"""Strategies: ways to read a grammar off the table of parts and contexts, in any formalism."""
