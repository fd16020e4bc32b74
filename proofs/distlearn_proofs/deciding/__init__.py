"""The course of a check that may be settled at every length: a proof, or else a window."""
