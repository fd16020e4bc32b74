"""Checks of regularity, and of the subclasses of the regular languages."""
