"""Whether a few strings or contexts describe each nonterminal, and whether every context does."""
