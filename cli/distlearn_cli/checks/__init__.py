"""Check a claim about a language.

The exit code is 0 if it is proved or holds within the bound, 1 if it is refuted, and 3 if it is
unknown.

\b
Example:
  distlearn check substitutable grammar.cfg --up-to 9
"""
