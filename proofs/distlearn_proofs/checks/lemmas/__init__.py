"""General lemmas about languages, in first-order logic over an uninterpreted monoid."""
