"""Words: tuples of tokens, their order, and their spelling as text."""
