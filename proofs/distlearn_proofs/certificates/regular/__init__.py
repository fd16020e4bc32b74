"""Proofs that rest on a finite automaton, and the proof that no automaton has a language."""
