"""What every bounded check shares: windows, engines, deadlines and deepening."""
