"""The parts of L*: two ways to keep its observations, and two ways to find counterexamples."""
