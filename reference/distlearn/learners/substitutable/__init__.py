"""The learners from text that merge parts once they are seen in the same context."""
