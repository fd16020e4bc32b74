"""Learners with a planted slip fail the vectors, and a correct one of another shape passes."""

from itertools import chain

import pytest

import distlearn
from distlearn import Grammar, Nonterminal, Rule, WordList
from distlearn.catalogue import TARGETS
from distlearn.languages.word_kind import WORDS
from distlearn_properties.definitions import (
    contexts_of,
    kl_joined,
    literal_grammar,
    local_context_joined,
    local_joined,
    substrings,
)
from distlearn_properties.presentations import languages_of, read_language
from distlearn_properties.vectors import Binding, failures


def sharing(view, pick=lambda contexts: contexts):
    """Join substrings that have contexts which look alike."""

    def learn(sample):
        seen = {u: set(map(view, pick(contexts_of(u, sample)))) for u in substrings(sample)}
        return literal_grammar(sample, lambda u, v: bool(seen[u] & seen[v]))

    return learn


def counts_the_empty_substring(sample):
    gaps = contexts_of((), sample)
    shorter = {
        each.wrap(())
        for u in substrings(sample)
        if gaps & contexts_of(u, sample)
        for each in contexts_of(u, sample)
    }
    return literal_grammar({*sample, *shorter})


def takes_neighbours_for_components(sample):
    contexts = {u: contexts_of(u, sample) for u in sorted(substrings(sample))}
    first = {u: next(v for v in contexts if contexts[u] & contexts[v]) for u in contexts}
    return literal_grammar(sample, lambda u, v: first[u] == first[v])


def has_a_pleonastic_rule(sample):
    grammar = distlearn.learn(sample, "strong")
    unfolded = [
        Rule(head, (*inner, *body[1:]))
        for head, body in grammar.rules
        for name, inner in grammar.rules
        if len(body) > 1 and len(inner) > 1 and body[0] == name
    ]
    return Grammar(grammar.starts, [*grammar.rules, *unfolded[:1]])


FAULTS = {
    "memorises": ("substitutable", WordList),
    "left contexts only": ("substitutable", sharing(lambda each: each.left)),
    "right contexts only": ("substitutable", sharing(lambda each: each.right)),
    "contexts without a hole": ("substitutable", sharing(lambda each: each.left + each.right)),
    "joined contexts": ("substitutable", sharing(lambda each: tuple(map("".join, each)))),
    "first context only": ("substitutable", sharing(tuple, lambda found: [min(found)])),
    "empty substring": ("substitutable", counts_the_empty_substring),
    "neighbours": ("substitutable", takes_neighbours_for_components),
    "drops long words": ("substitutable", lambda d: literal_grammar([w for w in d if len(w) < 7])),
    "folds case": (
        "substitutable",
        lambda d: literal_grammar([tuple(map(str.lower, word)) for word in d]),
    ),
    "runs the loop": (
        "substitutable",
        lambda d: [literal_grammar([]), *distlearn.hypotheses(d)][-1],
    ),
    "is weak": ("strong", literal_grammar),
    "pleonastic rule": ("strong", has_a_pleonastic_rule),
    "rewrites too much": ("rewriting", sharing(lambda each: each.left)),
    "ignores k and l": ("kl-substitutable", lambda d, k, l: literal_grammar(d)),
    "swaps k and l": ("kl-substitutable", lambda d, k, l: literal_grammar(d, kl_joined(d, l, k))),
    "never pads": (
        "local",
        lambda d, k, l, padded: literal_grammar(d, local_joined(d, k, l, padded=False)),
    ),
    "always pads": ("local", lambda d, k, l, padded: literal_grammar(d, local_joined(d, k, l))),
    "lets the ends overlap": (
        "local-context",
        lambda d, k, l: literal_grammar(d, lambda u, v: u[:k] == v[:k] and u[-l:] == v[-l:]),
    ),
    "has a narrow window": (
        "local-context",
        lambda d, k, l: literal_grammar(d, local_context_joined(min(k, 1), l)),
    ),
    "reduces nothing": ("reglis", lambda d, **parameters: WordList(d)),
}


def all_failures(vectors, learn):
    return chain.from_iterable(failures(v, learn(v.sample, **v.parameters)) for v in vectors)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_learner_fails(vectors, fault):
    learner, learn = FAULTS[fault]
    shortest_first = sorted(vectors(learner), key=lambda each: sum(map(len, each.sample)))
    assert next(all_failures(shortest_first, learn), None)


def test_the_reference_passes_and_a_wrong_language_fails(vectors, learner_name):
    vector = next(
        each
        for each in vectors(learner_name)
        if each.name.split("/")[-2] in ("characteristic", "taught", "drawn")
    )
    assert not list(failures(vector, read_language(vector.grammar)))
    if vector.examples == WORDS:
        assert any(failures(vector, WordList(vector.accepted[:-1])))
        assert any(failures(vector, WordList([*vector.accepted, vector.rejected[-1]])))
    else:
        others = languages_of(vector.examples.language_kind)
        passing = [each for each in others if not any(failures(vector, each))]
        assert passing == [TARGETS[vector.name.rpartition("/")[2]].language]


def test_a_hypothesis_of_another_kind_fails(vectors):
    [fault] = failures(vectors("tree-substitutable")[0], WordList([]))
    assert fault.endswith("the hypothesis has words, not trees")


def test_the_papers_own_grammar_passes(vectors):
    assert not list(all_failures(vectors("substitutable"), literal_grammar))


def test_a_strong_learner_with_other_names_and_order_passes(vectors):
    def learn(sample):
        grammar = distlearn.learn(sample, "strong")
        new = {each: Nonterminal(f"X{n}") for n, each in enumerate(grammar.nonterminals)}
        rules = [Rule(new[h], tuple(new.get(s, s) for s in body)) for h, body in grammar.rules]
        return Grammar(map(new.get, grammar.starts), rules[::-1])

    assert not list(all_failures(vectors("strong"), learn))


def test_a_learner_that_has_yet_to_converge_may_be_cautious(vectors):
    early = [each for each in vectors("strong") if Binding.ACCEPTED not in each.binding]
    assert early
    assert not list(all_failures(early, lambda sample: WordList([])))
