"""Checks of formal languages with Z3, each beside an engine that needs no solver."""
