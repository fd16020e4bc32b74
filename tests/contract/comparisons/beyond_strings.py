"""The comparisons for the learners that ask queries about tuples and trees."""

COMPARISONS = {}
