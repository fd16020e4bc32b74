"""The default limits that the languages of all formalisms share."""

MAX_WORDS = 5_000_000
"""The words of one length are held in memory together, to sort them and to drop repeats."""

MAX_LENGTH = 20_000
"""A chart's memory is quadratic in the length of the word, and its time cubic at worst."""
