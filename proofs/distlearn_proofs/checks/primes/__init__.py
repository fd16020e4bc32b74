"""Whether each congruence class is a product of primes in one way (Clark 2013, Lemma 11)."""
