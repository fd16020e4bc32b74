"""Contextual binary feature grammars as JSON. A category lists indices into "features"."""

from collections.abc import Sequence

from distlearn.conjunctive.features.rules import BinaryRule, Category, Description, LexicalRule
from distlearn.errors import InputError
from distlearn.text.json_data import VERSION, Json
from distlearn.words.word import Context


def to_data(
    lexical: Sequence[LexicalRule],
    binary: Sequence[BinaryRule],
    features: Sequence[Context],
    has_empty_word: bool,
) -> Json:
    index_of = {feature: index for index, feature in enumerate(features)}

    def indices(category: Category) -> list[int]:
        return sorted(map(index_of.__getitem__, category))

    rules: list[Json] = [
        {"head": indices(head), "left": indices(left), "right": indices(right)}
        for head, left, right in binary
    ]
    rules += [{"head": indices(head), "token": token} for head, token in lexical]
    return {"version": VERSION, "features": features, "empty_word": has_empty_word, "rules": rules}


def from_data(data: object) -> Description:
    from distlearn.text import json_shapes

    found = json_shapes.FeatureGrammar.decode(data, "CBFG")
    del data  # or the garbage collector would walk it again and again as the rules are built
    features = tuple(Context(*sides) for sides in found.features)
    lexical, binary = [], []
    for index, rule in enumerate(found.rules):
        try:
            head, left, right = [
                frozenset([features[each] for each in indices or ()])
                for indices in (rule.head, rule.left, rule.right)
            ]
        except IndexError:
            cause = f'rules[{index}] has an index past the end of "features"'
            raise InputError(f"the CBFG's {cause}; indices count from 0") from None
        if rule.token:
            lexical.append(LexicalRule(head, rule.token))
        else:
            binary.append(BinaryRule(head, left, right))
    return Description(tuple(lexical), tuple(binary), features, found.empty_word)
