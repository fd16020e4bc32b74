"""The replays of saved witnesses that must run a learner or a construction, and say so."""
