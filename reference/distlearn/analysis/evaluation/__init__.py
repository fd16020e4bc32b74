"""How well a language, or a learner, matches a target or held-out examples."""
