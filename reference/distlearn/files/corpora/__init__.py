"""Samples in the formats of corpora. Each is recognised from a file's first lines."""
