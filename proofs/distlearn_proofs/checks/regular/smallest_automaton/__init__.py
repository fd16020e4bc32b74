"""Whether a labelled sample admits an automaton smaller than the target."""
