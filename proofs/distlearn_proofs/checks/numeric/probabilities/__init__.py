"""Claims about probabilistic grammars and automata."""
