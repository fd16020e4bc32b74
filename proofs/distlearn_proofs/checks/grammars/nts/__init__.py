"""Whether a grammar is non-terminally separated (Boasson and Sénizergues 1985)."""
