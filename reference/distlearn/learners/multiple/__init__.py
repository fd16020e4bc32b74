"""The learners of multiple context-free grammars that ask queries."""
