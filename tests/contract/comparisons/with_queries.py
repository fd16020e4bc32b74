"""The comparisons for the learners that ask queries about strings."""

COMPARISONS = {}
