"""The comparisons for the learners that learn from text by substitution."""

COMPARISONS = {}
