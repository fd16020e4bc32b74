"""Proving or refuting that a context-free language is substitutable, at every length.

A grammar's rules are `equations`, which `completion` turns into a cancellative reduction system.
Where that has no end, `groups` may give one. A system is returned only after `certifying`.
"""

from distlearn.cancellative.deciding import decide, prove
from distlearn.cancellative.equations import Counterexample

__all__ = ["Counterexample", "decide", "prove"]
