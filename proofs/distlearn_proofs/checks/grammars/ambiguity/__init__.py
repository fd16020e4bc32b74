"""Whether a word has two parse trees."""
