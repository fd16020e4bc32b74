"""Judging the cases of a universe in batches, on any executor."""
