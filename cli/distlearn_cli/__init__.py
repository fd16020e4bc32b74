"""The `distlearn` command: arguments in, text out."""
