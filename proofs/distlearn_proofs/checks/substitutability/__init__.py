"""Whether substrings that share one context share them all (Clark and Eyraud 2007)."""
