"""The replays of saved witnesses. Each is a definition, applied to a few words or rules."""
