"""What a sample or a language shows about its substrings: contexts, classes, primes."""
