"""Looking at languages and results: tables, evaluation, explanations and pictures."""
