"""The learners by name, and the loops that drive them."""
