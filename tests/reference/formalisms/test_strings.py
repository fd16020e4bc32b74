from hypothesis import given

from distlearn.formalisms.formalism import Formalism
from distlearn.formalisms.strings import Strings
from distlearn_properties import strategies


@given(strategies.samples())
def test_gluing_undoes_cutting_and_composing_undoes_decomposing(sample):
    strings, words = Strings.of(sample)
    for word in words:
        assert {strings.glue(*cut) for cut in strings.cuts(word)} == {word}
        assert {strings.compose(*each) for each in strings.decompositions(word)} == {word}


@given(strategies.samples())
def test_the_fast_shared_contexts_are_the_default_ones(sample):
    strings, words = Strings.of(sample)
    default = Formalism.shared_contexts(strings, words)
    assert sorted(strings.shared_contexts(words)) == sorted(default)
