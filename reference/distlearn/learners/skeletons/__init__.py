"""The learner of reversible context-free grammars from skeletons (Sakakibara 1992)."""
