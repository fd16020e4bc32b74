"""Each learner as its paper states it: slow, short, and what the engines are tested against."""
