"""What the user typed, turned into the library's values."""
