"""A short grammar with the same language as the substitutable learner's literal grammar.

Substrings that share a context give `equations`. Knuth–Bendix `completion` turns those into a few
rules. That is a heuristic, so its result is used only once it is `certified`.
"""
