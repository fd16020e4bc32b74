"""Whether a language has a very simple grammar."""
