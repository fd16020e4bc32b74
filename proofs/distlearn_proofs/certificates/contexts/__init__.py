"""Proofs about contexts: congruence, context-determinism, and sets that describe a nonterminal."""
