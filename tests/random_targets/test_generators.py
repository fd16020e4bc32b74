"""The random targets are what their generators say: inside the class, varied and well sampled."""

from collections import Counter
from itertools import islice, product

import pytest

from distlearn import Grammar

from . import automata, context_free, trees
from .brute_force import Evidence, has_an_unpumpable_word
from .clauses import Clause, Recogniser, as_grammar, witnesses
from .suites import FROM_TEXT, GENERATORS
from .target import Target, counts, distinct, examples, text_of

DRAWS = {**GENERATORS["class"], **FROM_TEXT}
SEEDS = [
    pytest.param(range(7), id="few"),
    pytest.param(range(7, 300), id="many", marks=pytest.mark.deep),
]


def ends(context, part):
    (string,) = part
    return (string[0], string[-1]) if len(string) > 1 else None


def context_and_ends(context, part):
    return ends(context, part) and (context, ends(context, part))


def neighbours(context, part):
    left, right = f"^{context}$".split("0")
    return left[-1], right[0]


def has_kernels(evidence):
    return all(map(evidence.has_kernel, evidence.yields))


def has_contexts(evidence):
    return all(map(evidence.has_context, evidence.yields))


def has_either(evidence):
    return all(evidence.has_kernel(name) or evidence.has_context(name) for name in evidence.yields)


def is_very_simple(evidence):
    patterns = [pattern for _, (pattern,), _ in evidence.clauses]
    letters = [pattern.rstrip("01") for pattern in patterns]
    return all(len(each) == 1 for each in letters) and len(set(letters)) == len(letters)


def is_fiducial(evidence):
    """The sufficient condition that `enclosed` and `very_simple` argue from."""
    patterns = [pattern for _, (pattern,), _ in evidence.clauses]
    is_enclosed = all((each[:1] + each[-1:]).isalpha() for each in patterns)
    return evidence.is_congruential() and (is_enclosed or is_very_simple(evidence))


def is_reversible(evidence):
    clauses = evidence.clauses
    holes = [
        (head, patterns, children[:at], children[at + 1 :])
        for head, patterns, children in clauses
        for at in range(len(children))
    ]
    return len({each[1:] for each in clauses}) == len(clauses) and len(set(holes)) == len(holes)


def grammar(text):
    rules = [line.split("->") for line in text.replace(" ", "").split(";")]
    return context_free.clauses_of((h, body) for h, bodies in rules for body in bodies.split("|"))


PALINDROMES = grammar("S -> aSa | bSb | ")
DYCK = grammar("S -> aSb | SS | ab")
ANBN = grammar("S -> aSb | ab")
UNMARKED_UNION = grammar("S -> A | B; A -> aAb | ab; B -> aBbb | abb")
TWO_BLOCKS = [
    Clause("S", ("01d23",), "AA"),
    Clause("A", ("a0b", "c1"), "A"),
    Clause("A", ("ab", "c")),
]
CHAINS = trees.clauses_of(
    [("S", "At"), ("S", "Bt"), ("A", "aAb,"), ("A", "ab,"), ("B", "aBbb,"), ("B", "abb,")]
)

# For each learner, its class's test, and a grammar that must fail it.
CLASSES = {
    "congruential": (Evidence.is_congruential, PALINDROMES),
    "context-deterministic": (Evidence.is_context_deterministic, DYCK),
    "finite-kernel": (has_kernels, PALINDROMES),
    "finite-context": (has_contexts, UNMARKED_UNION),
    "finite-distributional": (has_either, UNMARKED_UNION),
    "cbfg": (is_fiducial, grammar("S -> aSb | Sb | ab")),
    "conjunctive": (has_contexts, UNMARKED_UNION),
    "mcfg-congruential": (Evidence.is_congruential, TWO_BLOCKS),
    "mcfg-finite-kernel": (has_kernels, TWO_BLOCKS),
    "mcfg-finite-context": (has_contexts, TWO_BLOCKS),
    "pmcfg": (has_contexts, UNMARKED_UNION),
    "tree-finite-kernel": (has_kernels, CHAINS),
    "tree-finite-context": (has_contexts, CHAINS),
    **dict.fromkeys(["substitutable", "strong", "rewriting"], (Evidence.is_substitutable, ANBN)),
    "kl-substitutable": (lambda each: each.is_substitutable(key=context_and_ends), DYCK),
    **dict.fromkeys(
        ["local", "reglis"], (lambda each: each.is_substitutable(key=neighbours), ANBN)
    ),
    "local-context": (lambda each: each.is_substitutable(key=ends), ANBN),
    "very-simple": (is_very_simple, ANBN),
    "skeletons": (is_reversible, UNMARKED_UNION),
    "mcfg-substitutable": (lambda each: each.is_substitutable(2), grammar("S -> aSa | bSb | c")),
    "tree-substitutable": (lambda each: each.is_substitutable(3), CHAINS),
}


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("learner", DRAWS)
def test_targets_are_inside_their_class(learner, seeds):
    is_inside, _ = CLASSES[learner]
    for seed in seeds:
        target = DRAWS[learner](seed)
        assert is_inside(Evidence(target.clauses, "tree" in learner)), (seed, str(target.language))
        assert max(len(clause.children) for clause in target.clauses) <= 2
        assert getattr(target.language, "dimension", 1) <= 2
        assert getattr(target.language, "copies", 1) <= (2 if learner == "pmcfg" else 1)
        assert getattr(target.language, "rank", 2) <= 2


@pytest.mark.parametrize("learner", DRAWS)
def test_each_class_test_refuses_a_grammar_outside(learner):
    is_inside, outside = CLASSES[learner]
    assert not is_inside(Evidence(outside, "tree" in learner))


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("learner", DRAWS)
def test_the_function_is_the_language(learner, seeds):
    for seed in seeds:
        target = DRAWS[learner](seed)
        probes = list(islice(examples(target.language, 20), 20))
        assert all(map(target.new_function(), probes))
        if "tree" in learner:
            probes += examples(DRAWS[learner](seed + 1).language, 8)
        else:
            probes += [word[:at] + word[at + 1 :] for word in probes for at in range(len(word))]
            probes += product(target.language.alphabet[:4], repeat=3)
        assert list(map(target.new_function(), probes)) == target.language.accepts(probes), seed


@pytest.mark.parametrize("learner", sorted(DRAWS.keys() - FROM_TEXT.keys()))
def test_the_sample_is_in_the_language_and_has_a_witness_for_each_rule(learner):
    for target in map(DRAWS[learner], range(7)):
        assert all(target.language.accepts(target.sample))
        assert set(witnesses(target.clauses)) <= set(map(text_of, target.sample))


def test_a_witness_is_a_shortest_word_that_uses_its_rule():
    assert witnesses(grammar("S -> aSA | c; A -> bbA | d")) == ["acd", "c", "acbbd", "acd"]
    copying = [Clause("S", ("0c0",), "A"), Clause("A", ("a0",), "A"), Clause("A", ("b",))]
    assert witnesses(copying) == ["bcb", "abcab", "bcb"]
    assert witnesses(grammar("S -> a; A -> b")) is None
    assert witnesses(grammar("S -> a | A; A -> bA")) is None


def test_automata_are_minimal_of_every_size_and_their_samples_cover_the_arcs():
    targets = list(map(automata.automaton, range(100)))
    for target in targets:
        language, sample = target.language, target.sample
        used = {(language.run(word[:at]), word[at]) for word in sample for at in range(len(word))}
        assert used == {(state, letter) for state, letter, _ in language.arcs}
        assert set(map(language.run, sample)) == language.accepting
        assert language == language.minimal()
        strings = [word for size in range(4) for word in product("abc", repeat=size)]
        assert list(map(target.new_function(), strings)) == language.accepts(strings)
    shapes = {(len(each.language.moves), len(each.language.alphabet)) for each in targets}
    assert shapes == set(product(range(2, 7), (2, 3)))


def test_a_seed_fixes_its_target():
    for draw in (automata.automaton, *GENERATORS["class"].values()):
        assert (draw(3).language, draw(3).sample) == (draw(3).language, draw(3).sample)


def test_a_language_that_came_before_is_skipped():
    texts = ["S -> a S | a", "S -> S a | a", "S -> b"]
    found = distinct(lambda seed: Target("", Grammar.from_text(texts[seed]), (), None))
    assert [seed for seed, _ in islice(found, 2)] == [0, 2]


def test_the_evidence_against_the_class_below_tells_known_languages_apart():
    def tells_repeats(clauses):
        return counts(Target("", as_grammar(clauses), (), None, tuple(clauses)))

    assert tells_repeats(ANBN)
    assert not tells_repeats(grammar("S -> aSb | aS | Sb | ab"))
    three = [Clause("S", ("01",), "A"), *TWO_BLOCKS[1:]]
    assert has_an_unpumpable_word(Recogniser(three), ["a" * 10 + "b" * 10 + "c" * 10])
    assert not has_an_unpumpable_word(Recogniser(ANBN), ["a" * 15 + "b" * 15])


def first_200(learner):
    return [target for _, target in islice(distinct(DRAWS[learner]), 200)]


@pytest.mark.deep
@pytest.mark.parametrize("learner", DRAWS)
def test_each_family_has_a_share_of_200_distinct_targets(learner):
    assert min(Counter(target.family for target in first_200(learner)).values()) >= 10


@pytest.mark.deep
@pytest.mark.parametrize("learner", [name for name in DRAWS if name.startswith("mcfg")])
def test_most_multiple_targets_look_beyond_context_free(learner):
    def looks_beyond(target):
        if any(len(children) == 2 and head in children for head, _, children in target.clauses):
            return False  # its long words are too slow to pump
        drawn = sorted(target.language.random_words(12, up_to=44), key=len)[-3:]
        return has_an_unpumpable_word(Recogniser(target.clauses), map("".join, drawn))

    assert sum(map(looks_beyond, first_200(learner))) > 100


@pytest.mark.deep
def test_most_parallel_targets_copy():
    assert sum(target.language.copies == 2 for target in first_200("pmcfg")) > 150
