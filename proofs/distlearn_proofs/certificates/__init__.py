"""The certificates that a proof carries, and the plain code that checks each.

Nothing here searches or asks a solver. The searches in `checks` hand their results to this code.
"""
