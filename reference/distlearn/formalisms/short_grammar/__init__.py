"""A short grammar with the literal construction's language, found by completion and certified."""
