"""The primal, dual and mixed strategy, for any formalism that has rule shapes.

`construction` is the definition. `search` finds a small grammar of the same kind, with few queries.
"""
