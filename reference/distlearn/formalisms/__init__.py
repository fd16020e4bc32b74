"""Formalisms: how examples are cut into parts and contexts, and how parts compose."""
