"""What the vectors say, against the definitions and the catalogue's predicates."""

import json
from collections import Counter, defaultdict
from dataclasses import replace

import pytest

from distlearn import LEARNERS, Family, Grammar, Predicate, RewritingSystem
from distlearn.catalogue import DISTRIBUTIONS, TARGETS
from distlearn.learners.learner import Needs
from distlearn.teachers.options import QUERY_OPTIONS
from distlearn_properties import definitions
from distlearn_properties.definitions import primes
from distlearn_properties.vectors import Binding, vectors_of
from distlearn_properties.vectors.samples import PUBLISHED, RENAMINGS, TRAPS

JOINED = {
    Family.SUBSTITUTABLE: lambda sample, p: None,
    Family.FINITELY_MANY_PRIMES: lambda sample, p: None,
    Family.KL_SUBSTITUTABLE: lambda sample, p: definitions.kl_joined(sample, p["k"], p["l"]),
    Family.LOCAL_CONTEXT: lambda sample, p: definitions.local_context_joined(p["k"], p["l"]),
    Family.LOCAL: lambda sample, p: definitions.local_joined(
        sample, p["k"], p["l"], padded=p["padded"]
    ),
}


def derived(grammar, words):
    """Those of the words that the rules derive: a least fixed point over their substrings."""
    pieces = definitions.substrings(words) | {()}
    after = defaultdict(set)
    for piece in pieces:
        for cut in range(len(piece) + 1):
            after[piece[:cut]].add(piece[cut:])
    yields = {each: set() for each in grammar.nonterminals}
    growing = True
    while growing:
        growing = False
        for head, body in grammar.rules:
            found = {()}
            for symbol in body:
                endings = {(symbol,)} if isinstance(symbol, str) else yields[symbol]
                found = {u + v for u in found for v in endings & after[u]}
            growing |= not found <= yields[head]
            yields[head] |= found
    return {word for word in words if any(word in yields[start] for start in grammar.starts)}


def predicate_of(vector):
    """The catalogue's predicate for the language that the vector's name gives, if any."""
    *_, kind, name = vector.name.split("/")
    if kind == "drawn":
        return DISTRIBUTIONS[name].predicate
    if kind in ("published", "trap"):
        [name] = (each.target for each in (*PUBLISHED, *TRAPS) if each.name == name)
    if name is None or not kind.endswith("-tokens"):
        return name and TARGETS[name].predicate
    target = TARGETS[name]
    old = dict(zip(RENAMINGS[kind.removesuffix("-tokens")], target.grammar.alphabet, strict=False))
    return Predicate(lambda word: tuple(map(old.get, word)) in target.predicate, tuple(old))


def check(vector):
    learner, words = LEARNERS[vector.learner], {*vector.accepted, *vector.rejected}
    if learner.kind == learner.kind.language_kind:
        assert set(vector.sample) <= set(vector.accepted)
    assert len(words) == len(vector.accepted) + len(vector.rejected)
    if vector.classes is not None:
        joined = JOINED[learner.language_class](vector.sample, vector.parameters)
        classes = definitions.substitution_classes(vector.sample, joined)
        assert set(map(frozenset, vector.classes)) == {each for each in classes if len(each) > 1}
    if learner.determined and learner.grouping:
        literal = definitions.literal_grammar(vector.sample, joined)
        assert derived(literal, words) == set(vector.accepted)
        bound = min(vector.complete_up_to, 5)
        assert definitions.language_up_to(literal, bound) <= set(vector.accepted)
    if (
        vector.oracle
        or not learner.determined
        or "/characteristic/" in vector.name
        or "-tokens/" in vector.name
    ):
        predicate = predicate_of(vector)
        is_member = predicate if callable(predicate) else predicate.__contains__
        assert set(filter(is_member, words)) == set(vector.accepted)
    if vector.oracle is not None and "formalism" not in vector.oracle:
        oracle = Grammar.from_json(json.dumps(vector.oracle))
        assert derived(oracle, words) == {w for w in words if w in predicate_of(vector)}
    if vector.formalism == "context-free":
        grammar = Grammar.from_json(json.dumps(vector.grammar))
        assert derived(grammar, words) == set(vector.accepted)
        listed = definitions.language_up_to(grammar, vector.complete_up_to)
        assert listed <= set(vector.accepted)
    elif vector.formalism == "rewriting":
        system = RewritingSystem.from_json(json.dumps(vector.grammar))
        reaching = {w for w in words if system.axiom in definitions.rewritings(w, system.rules)}
        assert reaching == set(vector.accepted)


@pytest.mark.parametrize("step", [9, pytest.param(1, marks=pytest.mark.deep)])
def test_the_vectors_agree_with_the_definitions(vectors, learner_name, step):
    assert vectors(learner_name)
    for vector in vectors(learner_name)[::step]:
        check(vector)


def named(vectors, name):
    [vector] = (each for each in vectors(name.split("/")[0]) if each.name == name)
    return vector


@pytest.mark.parametrize(
    "damage",
    [
        lambda v: {"classes": v.classes[1:]},
        lambda v: {"accepted": (*v.accepted, ("c",) * 9)},
        lambda v: {"accepted": tuple(w for w in v.accepted if w != tuple("bbcbb"))},
        lambda v: {"grammar": {**v.grammar, "rules": v.grammar["rules"][1:]}},
    ],
)
def test_a_wrong_vector_is_caught(vectors, damage):
    vector = named(vectors, "substitutable/published/marked-palindromes")
    check(vector)
    with pytest.raises(AssertionError):
        check(replace(vector, **damage(vector)))


@pytest.mark.parametrize("name", ["strong/keys-tokens/two-loops", "cbfg/taught/even-length"])
def test_a_longer_catalogue_displaces_no_released_vector(vectors, name):
    assert name in {each.name for each in vectors(name.partition("/")[0])}


def test_the_published_values(vectors):
    auxiliaries = named(vectors, "substitutable/published/auxiliaries")
    assert ("it", "may", "have", "been", "raining", ".") in auxiliaries.accepted
    for name, added in {
        "substitutable": {"yzfji"},
        "kl-substitutable/k=1,l=1": set(),
        "local-context/k=1,l=1": {"yzmji", "vzcjk"},
        "local/k=1,l=1,padded=false": {"yzmji", "vzcjk", "yzfji", "vzfjk", "abmde"},
    }.items():
        vector = named(vectors, f"{name}/published/four-words")
        assert set(map("".join, set(vector.accepted) - set(vector.sample))) == added
    for name, rules in {"ancbn": 5, "equal-counts": 10, "propositional-logic": 13}.items():
        vector = named(vectors, f"strong/published/{name}")
        assert Binding.GRAMMAR in vector.binding
        assert len(vector.grammar["rules"]) == rules


def test_a_binding_grammar_has_the_primes_and_the_valid_rules(vectors):
    vector = named(vectors, "strong/characteristic/three-slots")
    language = definitions.language_up_to(TARGETS["three-slots"].grammar, 5)
    expected = primes.prime_classes(primes.congruence_classes(language))
    grammar = Grammar.from_json(json.dumps(vector.grammar))
    inner = [each for each in grammar.nonterminals if each not in grammar.starts]
    words = {each: definitions.language_up_to(Grammar([each], grammar.rules), 5) for each in inner}
    assert set(words.values()) == expected
    rules = [(head, body) for head, body in grammar.rules if head in words and len(body) > 1]
    assert {(words[h], tuple(map(words.get, b))) for h, b in rules} == primes.valid_rules(expected)


def test_only_what_is_determined_binds_before_convergence(vectors, learner_name):
    learner = LEARNERS[learner_name]
    assert max(Counter(each.name for each in vectors(learner.name)).values()) == 1
    for vector in vectors(learner.name):
        assert vector.oracle or "/drawn/" in vector.name or () not in vector.sample
        if "/partial/" in vector.name:
            assert (Binding.ACCEPTED in vector.binding) == learner.determined
        if Binding.GRAMMAR in vector.binding:
            assert learner.name == "strong"


def test_a_new_learner_that_asks_queries_joins_with_an_oracle():
    copier = replace(
        LEARNERS["substitutable"],
        needs=Needs.MEMBERSHIP,
        parameters=QUERY_OPTIONS,
        build=lambda sample, settings: settings.oracle,
        characteristic_sample=None,
    )
    taught = list(vectors_of(copier))
    assert taught
    for vector in taught:
        assert vector.parameters == {}
        assert vector.oracle == vector.grammar
        assert all(predicate_of(vector).accepts(vector.accepted))
        assert not any(predicate_of(vector).accepts(vector.rejected))
