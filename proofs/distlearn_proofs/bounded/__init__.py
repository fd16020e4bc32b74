"""What every bounded check shares: its course, windows, engines, deadlines and deepening."""
