"""Grammars in reduced normal form, learned by reducing a sample (ReGLiS and ReGLiScore)."""
