"""Conjunctive grammars (Okhotin 2001): context-free rules, and intersection."""
