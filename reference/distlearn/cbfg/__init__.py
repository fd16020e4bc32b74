"""The learner of contextual binary feature grammars (Clark, Eyraud and Habrard 2010)."""
