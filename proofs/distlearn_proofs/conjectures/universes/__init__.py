"""What a conjecture ranges over, each member once and the smallest first."""
