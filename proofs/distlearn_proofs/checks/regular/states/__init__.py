"""Whether a language has an automaton with at most so many states."""
