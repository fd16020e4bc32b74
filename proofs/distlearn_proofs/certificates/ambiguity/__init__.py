"""Proofs that a grammar is unambiguous, and the two trees that show that one is not."""
