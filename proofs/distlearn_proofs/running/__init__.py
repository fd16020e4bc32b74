"""How a check is run: its windows, engines, deadline, deepening and replay."""
