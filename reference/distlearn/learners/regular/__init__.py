"""The classical constructions that learn a finite automaton."""
