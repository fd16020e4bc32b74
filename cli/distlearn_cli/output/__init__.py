"""Where results, notes and progress go."""
