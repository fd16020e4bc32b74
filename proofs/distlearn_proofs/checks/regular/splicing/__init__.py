"""Reversible and strictly testable languages: prefixes that end alike have one future."""
