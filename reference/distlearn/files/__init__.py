"""File formats: samples and grammars, as text and as JSON."""
