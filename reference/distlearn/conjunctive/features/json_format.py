"""Contextual binary feature grammars as JSON. A category lists indices into "features"."""

import json

from distlearn.conjunctive.features.rules import BinaryRule, Category, Description, LexicalRule
from distlearn.errors import InputError
from distlearn.text.json_data import Json, load
from distlearn.text.json_fields import check_version, is_name, read_entries, read_word
from distlearn.words.word import Context

VERSION = 1


def write(grammar: Description) -> str:
    """One line of ASCII, without a line end."""
    index_of = {feature: index for index, feature in enumerate(grammar.features)}

    def indices(category: Category) -> list[int]:
        return sorted(map(index_of.__getitem__, category))

    rules: list[Json] = [
        {"head": indices(head), "left": indices(left), "right": indices(right)}
        for head, left, right in grammar.binary_rules
    ]
    rules += [{"head": indices(head), "token": token} for head, token in grammar.lexical_rules]
    features, has_empty_word = grammar.features, grammar.has_empty_word
    return json.dumps(
        {"version": VERSION, "features": features, "empty_word": has_empty_word, "rules": rules}
    )


def read(text: str) -> Description:
    """The version and "empty_word" may be missing, and unknown keys are ignored."""
    data = load(text)
    if not (isinstance(data, dict) and isinstance(listed := data.get("features"), list)):
        raise InputError('a JSON CBFG is an object with the lists "features" and "rules"')
    check_version(data, VERSION, "CBFG")
    features = tuple(_feature(each, f"features[{index}]") for index, each in enumerate(listed))
    entries, has_empty_word = read_entries(data, "CBFG")
    lexical, binary = [], []
    for index, entry in enumerate(entries):
        keys = ("head",) if "token" in entry else BinaryRule._fields
        sets = [_category(entry.get(key), features, f"rules[{index}].{key}") for key in keys]
        if "token" not in entry:
            binary.append(BinaryRule(*sets))
        elif is_name(token := entry["token"]) and entry.keys().isdisjoint(("left", "right")):
            lexical.append(LexicalRule(sets[0], str(token)))
        else:
            raise InputError(f'rules[{index}] needs a non-empty "token", or "left" and "right"')
    return Description(tuple(lexical), tuple(binary), features, has_empty_word)


def _feature(value: Json, place: str) -> Context:
    if not (isinstance(value, list) and len(value) == 2):
        raise InputError(f"{place} must be two lists of tokens, the left and the right")
    return Context(read_word(value[0], f"{place}[0]"), read_word(value[1], f"{place}[1]"))


def _category(value: Json, features: tuple[Context, ...], place: str) -> Category:
    if not (
        isinstance(value, list)
        and all(type(each) is int and 0 <= each < len(features) for each in value)
    ):
        raise InputError(f'{place} must be a list of indices into "features", counted from 0')
    return frozenset(features[each] for each in value)
