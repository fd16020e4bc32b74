"""Reversible and strictly testable languages: prefixes that end alike continue alike."""
