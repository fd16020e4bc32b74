import json

import pytest
from hypothesis import given, strategies as st

from distlearn import Grammar, InputError
from distlearn.context_free.json_format import from_data, to_data
from distlearn.files.grammars import parse_grammar
from distlearn.text.json_data import load


def document(*body, **keys):
    return json.dumps({"starts": ["S"], "rules": [{"head": "S", "body": body}], **keys})


def test_the_fixed_keys_are_enough_and_others_are_ignored():
    text = document({"t": "S", "note": 1}, {"n": "S"}, learner="mine")
    assert parse_grammar(f"\ufeff\n {text}") == Grammar.from_text("S -> 'S' S")


def test_writing():
    grammar = Grammar.from_text("S -> 'a' S")
    assert json.loads(grammar.to_json()) == json.loads(document({"t": "a"}, {"n": "S"}, version=1))
    assert from_data(to_data(grammar.starts, grammar.rules)) == (grammar.starts, grammar.rules)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (document(version=2), "version 2.*upgrade"),
        (document(version=True), "version"),
        (document(starts="S"), "starts"),
        (document(rules={}), "rules"),
        (document(rules=[{"head": "S"}]), r"rules\[0\] needs"),
        (document({"t": "a"}, "b"), r"rules\[0\].body\[1\]"),
        (document({"t": "a", "n": "S"}), "body"),
        (document({"t": ""}), "body"),
        (document({"t": "\ud800"}), "valid Unicode"),
        (f"[{document()}]", "an object"),
    ],
)
def test_wrong_shapes(text, message):
    with pytest.raises(InputError, match=message):
        parse_grammar(text)


@pytest.mark.parametrize(
    "value", ["}", '"a', "NaN]", "-Infinity]", "1" * 5000 + "]", "[" * 100_000], ids=range(6)
)
def test_malformed_json_gives_its_line(value):
    with pytest.raises(InputError) as error:
        load(f'["NaN [[",\n{value}')
    assert error.value.line == 2


@given(st.lists(st.sampled_from([*'[]{}",:\\1e-. ', "NaN", "Infinity"]), max_size=6).map("".join))
def test_any_text_gives_a_value_or_an_input_error(text):
    try:
        value = load(text)
    except InputError:
        return
    assert value == json.loads(text)


keys = st.sampled_from(["starts", "rules", "head", "body", "t", "n", "version", ""])
values = st.recursive(
    st.none() | st.integers(0, 2) | keys,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner, max_size=2),
    max_leaves=4,
)


@given(values, st.sampled_from(["body", "starts", "rules", "version"]))
def test_any_value_gives_a_grammar_or_an_input_error(value, key):
    try:
        grammar = Grammar.from_json(document(value) if key == "body" else document(**{key: value}))
    except InputError:
        return
    assert Grammar.from_json(grammar.to_json()) == grammar
