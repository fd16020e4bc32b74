"""The primal, dual and mixed strategy, for any formalism that has rule shapes.

A nonterminal X is named by its *generators*: a few parts if it is primal, or a few contexts if it
is dual. Str(X) and Ctx(X) are the parts and the contexts that go with it. *Naming* examples supply
generators and rule shapes. *Filters* are the parts and contexts on which rules are tested: a rule
is *refuted* when it puts together an example that the oracle rejects.

`construction` is the definition. `search` and `selection` are two heuristics that find a small
grammar of the same kind with far fewer queries. The other modules serve those two.
"""
