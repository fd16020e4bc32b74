"""Contextual binary feature grammars (Clark, Eyraud and Habrard 2010), and their learner."""
