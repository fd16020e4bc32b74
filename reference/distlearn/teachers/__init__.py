"""Teachers: who answers a learner's queries, and what is known about the answers."""
