"""Whether two strings, or all the words of each nonterminal, have the same contexts."""
