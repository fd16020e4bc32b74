"""Properties that can be read off a grammar's rules. They never exclude its language."""
