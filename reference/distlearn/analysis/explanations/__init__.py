"""Why a learner from text accepts a word: a chain of substitutions from a word of its sample."""
