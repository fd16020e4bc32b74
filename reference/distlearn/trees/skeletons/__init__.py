"""Skeletons: parse trees without inner labels."""
