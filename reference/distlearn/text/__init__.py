"""Bytes, lines, JSON and child processes: what every reader and writer stands on."""
