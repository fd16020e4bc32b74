"""Whether the language of a self-embedding grammar is regular at all."""
