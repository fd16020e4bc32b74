"""Proving and refuting that one context-free language lies within another."""
