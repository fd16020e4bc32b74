"""What a check answers."""
