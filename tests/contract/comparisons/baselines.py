"""The comparisons for the learners that learn automata, distributions and simple grammars."""

COMPARISONS = {}
