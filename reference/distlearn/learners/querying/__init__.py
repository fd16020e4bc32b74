"""What the learners that ask queries share: the loop with an oracle, and its fallbacks."""
