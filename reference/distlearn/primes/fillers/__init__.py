"""All the substrings of a sample that a grammar accepts in a context, without trying each.

Suppose that the grammar derives l·v·r, and that A is the lowest node above all of v. Then l = l′x
and r = zr′, where S ⇒* l′Ar′. The body of A's rule is αμβ, where α holds x, β holds z, and

    v = y·m·y′, with α ⇒* xy, μ ⇒* m, and β ⇒* y′z.

The sets of all such y depend on l alone, and come from one `chart` of it. Those of y′ come from a
chart of r in the mirrored grammar. `search` multiplies them. Every part of v is a substring of the
sample, so these `word_sets` are finite. Many contexts lead to the same sets, and share the work.
"""
