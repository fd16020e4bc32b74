import pytest

from distlearn import Grammar, InputError, characteristic_sample
from distlearn.primes import primes


def test_a_sample_stays_inside_a_language_that_is_not_substitutable():
    # aaaa joins ac to ca, and aaac is a word, but aaca is not.
    grammar = Grammar.from_text("S -> C C\nC -> 'c' | 'a' 'a' 'a' | 'd' C 'd'")
    assert "aaca" not in grammar
    assert all(grammar.accepts(characteristic_sample(grammar, "strong")))
    with pytest.raises(InputError, match="not substitutable"):
        primes(grammar)
