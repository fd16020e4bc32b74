"""Whether a learner finds its target from every sample that holds a characteristic one."""
