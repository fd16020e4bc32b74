"""The checkers that learners and teachers share with the proofs. Nothing here searches."""
