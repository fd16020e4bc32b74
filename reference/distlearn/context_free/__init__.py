"""Context-free grammars in full generality: parsing, counting, enumeration, normal forms."""
