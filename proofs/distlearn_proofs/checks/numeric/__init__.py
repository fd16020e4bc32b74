"""Checks that count derivations or add up probabilities."""
