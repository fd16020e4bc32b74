"""Fully k-testable languages: words with the same set of padded factors agree."""
