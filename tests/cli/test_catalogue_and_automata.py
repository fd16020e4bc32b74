from distlearn import Automaton, Grammar
from distlearn.catalogue import DISTRIBUTIONS, TARGETS
from distlearn.context_free import json_format as grammar_json

AB_PLUS = Automaton(0, [(0, "a", 1), (1, "b", 2), (2, "a", 1)], [2])


def test_an_automaton_file_works_wherever_a_grammar_does(cli):
    for text in (AB_PLUS.to_text(), AB_PLUS.to_json()):
        assert cli("words dfa --up-to 4", dfa=text).lines == ["a b", "a b a b"]
        assert cli("parse dfa -", "abab\naba\nz").answers == ["yes", "no", "no"]
        assert cli("parse dfa - --count", "abab").lines == ["yes\ta b a b\t1"]
        assert cli("check substitutable dfa --up-to 6 --engine z3").code == 0
        learned = cli("learn -", cli("sample dfa").out).out
        assert cli("words - --up-to 6", learned).lines == ["a b", "a b a b", "a b a b a b"]
    assert "dfa: line 2" in cli("words dfa --up-to 1", dfa="automaton\n0 a").error


def test_letter_counts(cli):
    assert cli("words 'counts:a = 2b, b > 0' --up-to 3").lines == ["a a b", "a b a", "b a a"]
    assert cli("check substitutable 'counts:a = b, c = d' --up-to 4").code == 0
    assert cli("check substitutable 'counts:a >= b' --up-to 4").code == 1
    assert "column 4" in cli("words 'counts:a =' --up-to 3").error
    assert "needs a context-free grammar" in cli("sample counts:a=b").error


def test_letter_counts_take_the_alphabet_option(cli):
    assert cli("words counts:a=1 --alphabet ab --up-to 2").lines == ["a", "a b", "b a"]
    assert "not in the alphabet" in cli("words counts:a=b --alphabet a --up-to 2").error


def test_a_named_language(cli):
    assert cli("sample catalogue:ancbn").lines == ["c", "a c b"]
    assert cli("check substitutable catalogue:anbn --up-to 6").code == 1
    assert "dyck" in cli("words catalogue:brackets --up-to 1").error


def test_the_catalogue_is_listed(cli):
    assert [line.split()[0] for line in cli("catalogue").lines] == [*TARGETS, *DISTRIBUTIONS]
    assert "  accept 0 [0.3]" in cli("catalogue random-even").lines
    lines = cli("catalogue dyck").lines
    assert "  not in: k,l-substitutable context-free (whatever the parameters)" in lines
    [anbn] = cli("catalogue anbn --json").data["targets"]
    assert Grammar(*grammar_json.from_data(anbn["grammar"])) == TARGETS["anbn"].grammar
    assert anbn["inside"][0] == {"family": "k,l-substitutable context-free", "k": 1, "l": 1}
    assert "no language is named" in cli("catalogue anbn nothing").error
