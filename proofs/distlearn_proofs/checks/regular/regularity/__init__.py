"""Whether a self-embedding grammar, or letter counts, give a regular language at all."""
