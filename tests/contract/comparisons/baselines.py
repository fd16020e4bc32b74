"""The comparisons for the learners that learn automata, distributions and simple grammars.

Each input is one of the checks below with its arguments, ready to be called.
"""

from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import islice, repeat
from math import ceil
from operator import call
from random import Random

import pytest
from hypothesis import strategies as st

import distlearn
from distlearn import (
    Grammar,
    InputError,
    Nonterminal,
    ProbabilisticAutomaton,
    ProbabilisticGrammar,
    Rule,
    Skeleton,
    isomorphism,
    trim,
)
from distlearn.learners import very_simple as very_simple_engine
from distlearn.learners.pac import distributional, factors, pdfa as pdfa_engine
from distlearn.learners.pac.frequencies import shuffled, tally
from distlearn.learners.pac.similarity import Homogeneity
from distlearn.learners.pac.suffixes import SuffixTree
from distlearn.learners.regular import factors as padded
from distlearn.learners.regular.merging import Quotient
from distlearn.learners.regular.reversible_closure import ReversibleClosure
from distlearn.learners.skeletons.congruence import Congruence
from distlearn.spec import (
    locally_testable,
    pac_distributional,
    pac_nts,
    pdfa,
    reversible,
    rpni,
    skeletons,
    very_simple,
)
from distlearn.trees.skeletons.parentheses import has_skeletons
from distlearn_properties.definitions import strings_up_to
from distlearn_properties.strategies import samples, words
from distlearn_properties.strategies.regular import labelled_samples

from .comparison import Comparison


def cases(check, *arguments):
    return st.builds(partial, st.just(check), *arguments)


def assert_isomorphic(found, expected):
    assert isomorphism(trim(found), trim(expected)) is not None, f"{found}\n\n{expected}"


def altering(owner, name, change):
    """A fault that gives a function's arguments, and the function itself, to `change`."""

    def plant(monkeypatch):
        right = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: change(right, *given))

    return plant


# Automata from labelled words, and from text


def noisy_labels(seed):
    """So many words that most merges fail."""
    rng = Random(seed)
    strings = rng.sample(list(strings_up_to(rng.choice(["ab", "abc"]), 4)), 20)
    return [(word, rng.random() < 0.4) for word in strings]


def check_rpni(sample):
    positives, negatives = ({w for w, yes in sample if yes == label} for label in (True, False))
    expected = rpni.build(positives, negatives)
    assert distlearn.learn(sample, "rpni", literal=True) == expected
    assert distlearn.learn(sample[::-1] * 2, "rpni") == expected == expected.minimal()
    assert [word in expected for word, _ in sample] == [label for _, label in sample]
    first = sample[:8]
    assert list(distlearn.hypotheses(first, "rpni", literal=True)) == list(rpni.hypotheses(first))


def check_from_text(name, spec, text, options):
    """Both give minimal automata, on which == is equality of languages."""
    expected = list(spec.hypotheses(text, **options))
    for literal in (False, True):
        assert list(distlearn.hypotheses(text, name, literal=literal, **options)) == expected
        assert distlearn.learn(text, name, literal=literal, **options) == spec.build(
            text, **options
        )


def from_text(name, spec, **options):
    texts = samples("ab", min_length=0, max_length=5, max_words=4)
    return cases(partial(check_from_text, name, spec), texts, st.fixed_dictionaries(options))


def forgetting_backward_arcs(merge, closure, *states):
    for arcs in closure._backward.values():
        arcs.clear()
    merge(closure, *states)


# Grammars from skeletons, and very simple grammars

BRANCHES = st.recursive(
    st.sampled_from([["a"], ["b"]]),
    lambda below: st.lists(below, max_size=4).map(lambda xs: sum(xs, [len(xs)])),
    max_leaves=7,
)
SKELETONS = st.lists(BRANCHES, max_size=3).map(lambda xs: Skeleton(sum(xs, [len(xs)])))


def check_skeletons(text):
    expected = list(skeletons.hypotheses(text))
    for literal in (False, True):
        found = distlearn.hypotheses(text, "skeletons", literal=literal)
        for pair in zip(found, expected, strict=True):
            assert_isomorphic(*pair)
        assert_isomorphic(distlearn.learn(text, "skeletons", literal=literal), expected[-1])
    whole = distlearn.learn(text, "skeletons")
    assert all(has_skeletons(whole, text))
    assert distlearn.learn(text[::-1] * 2, "skeletons").to_text() == whole.to_text()


@st.composite
def very_simple_texts(draw):
    """A few short words of a very simple grammar with four letters."""
    names = [Nonterminal(name) for name in "SA"[: draw(st.integers(1, 2))]]
    pick = st.sampled_from(names)
    rules = [Rule(name, (letter,)) for name, letter in zip(names, "dc", strict=False)]
    for letter in "abcd"[: -len(names)]:
        head = names[0] if letter == "a" else draw(pick)
        rules.append(Rule(head, (letter, *draw(st.lists(pick, min_size=1, max_size=3)))))
    first = list(islice(Grammar(names[:1], rules).words(6), 12))
    return draw(st.lists(st.sampled_from(first), min_size=1, max_size=3, unique=True))


def check_very_simple(text):
    candidates = [very_simple.candidate(text, shape) for shape in very_simple.shapes(text)]
    if not candidates:
        with pytest.raises(InputError, match="no very simple grammar"):
            distlearn.learn(text, "very-simple")
        return
    assert_isomorphic(distlearn.learn(text, "very-simple", literal=True), very_simple.build(text))
    found = distlearn.hypotheses(text, "very-simple", literal=True)
    for pair in zip(found, very_simple.hypotheses(text), strict=True):
        assert_isomorphic(*pair)
    # The default may be any minimal candidate. In the limit there is only one such language.
    own = distlearn.learn(text, "very-simple")
    assert any(isomorphism(own, each) is not None for each in candidates)
    for smaller in (each for each in candidates if very_simple.is_included(each, own)):
        assert very_simple.is_included(own, smaller)


# Grammars and automata from random draws


def multisets(max_length, max_words, most=12):
    counts = st.dictionaries(
        words("ab", max_length=max_length), st.integers(1, most), min_size=1, max_size=max_words
    )
    return counts.map(Counter)


def drawn(sample, learner, **options):
    """The result, and the sample size that its theorem asks for."""
    heard = []
    result = distlearn.learn(sample, learner, guarantee=heard.append, **options)
    return result, heard[0].required_size


def in_drawing_order(sample, seed):
    """A sample has no order, so the engine gives it one by a seeded shuffle."""
    alphabet, counts = tally(sample)
    return list(map(alphabet.unpack, shuffled(counts, seed)))


SHARES = st.sampled_from([1, 0.9, 0.5, 0.3])
RISKS = {"epsilon": SHARES, "delta": SHARES, "B": st.integers(1, 9)}
NTS_CONSTANTS = st.fixed_dictionaries(
    dict.fromkeys("npl", st.integers(1, 3)) | dict.fromkeys(["mu1", "mu2", "nu"], SHARES) | RISKS
)
PDFA_CONSTANTS = st.fixed_dictionaries({"n": st.integers(1, 3), "mu": SHARES} | RISKS)


def check_literal_nts(counts, constants, m0):
    given = {**constants, "m0": m0}
    found, size = drawn(list(counts.elements()), "pac-nts", literal=True, constants=given)
    assert_isomorphic(found, pac_nts.build(counts, m0, constants["mu2"], constants["nu"]))
    threshold, expected_size = pac_nts.bounds(**constants)
    assert (distlearn.nts_bounds(**constants).m0, size) == (ceil(threshold), ceil(expected_size))


UNAMBIGUOUS_NTS = ("aSb c", "aSb ab", "aSa bSb c", "aSS b", "aS b", "aSbS c", "Sab c")


def random_grammar(bodies, seed):
    """The last body ends a derivation, and has most of the probability."""
    *others, last = map(" ".join, bodies.split())
    stop = Fraction(Random(seed).randint(76, 85), 100)
    loops = "".join(f"{body} [{(1 - stop) / len(others)}] | " for body in others)
    return ProbabilisticGrammar.from_text(f"S -> {loops}{last} [{stop}]")


def check_limit_of_nts(bodies, seed):
    """A derivation has under two nodes on average, so □ is over half of the contexts of S."""
    target = random_grammar(bodies, seed)
    sample, expected = target.random_words(10_000, seed=seed, up_to=19), list(target.words(13))
    assert list(pac_nts.build(Counter(sample), m0=300, mu2=0.5, nu=1).words(13)) == expected
    assert list(distlearn.learn(sample, "pac-nts").words(13)) == expected


def check_literal_distributional(counts, first, k, eta, seed):
    sample = list(counts.elements())
    options = {"k": k, "seed": seed, "constants": {"first": first, "eta": eta}}
    found, size = drawn(sample, "pac-distributional", literal=True, **options)
    assert_isomorphic(found, pac_distributional.build(in_drawing_order(sample, seed), first, k))
    assert size == pac_distributional.sample_size(first, eta, delta=0.05)


def check_limit_of_distributional(bodies, seed):
    """The specification's first word is the second shortest, which uses both rules."""
    target = random_grammar(bodies, seed)
    sample, expected = target.random_words(30_000, seed=seed, up_to=19), list(target.words(13))
    assert list(pac_distributional.build([expected[1], *sample], first=1).words(13)) == expected
    assert list(distlearn.learn(sample, "pac-distributional").words(13)) == expected


def assert_close(found, expected, **tolerance):
    assert found.arcs == expected.arcs
    for name in ("arc_probabilities", "stop_probabilities"):
        own, other = (dict(getattr(each, name)) for each in (found, expected))
        assert own.keys() == other.keys()
        assert [float(own[key]) for key in own] == pytest.approx(
            [float(other[key]) for key in own], **tolerance
        )


def check_literal_pdfa(counts, constants, m0, size, seed):
    sample, alphabet = list(counts.elements()), sorted({a for word in counts for a in word})
    given = {**constants, "m0": m0, "N": size}
    found, _ = drawn(sample, "pdfa", literal=True, constants=given, seed=seed)
    letters = max(1, len(alphabet))
    gamma_min, *sizes = pdfa.bounds(letters=letters, **constants)
    assert distlearn.pdfa_bounds(letters=letters, **constants)[1:3] == pytest.approx(
        sizes, abs=1, rel=1e-9
    )
    order = in_drawing_order(sample, seed)
    rounds = [Counter(order[i * size :][:size]) for i in range(len(order) // size)]
    # A sample that is too small for two rounds serves every round.
    rounds = iter(rounds) if len(rounds) > 1 else repeat(counts)
    expected = pdfa.build(alphabet, rounds, m0, constants["mu"], Fraction(gamma_min))
    assert_close(found, expected, rel=1e-5)  # the engine rounds γmin to six digits


def check_limit_of_pdfa(seed):
    """Every state has both arcs, and any two differ by 0.3 or more on stopping."""
    rng = Random(seed)
    stops = dict(enumerate(Fraction(n, 10) for n in rng.choice([[4], [3, 6], [7, 4], [3, 7]])))
    ends = {(q, a): rng.choice(list(stops)) for q in stops for a in "ab"} | {(0, "a"): max(stops)}
    share = {q: Fraction(rng.randint(4, 6), 10) for q in stops}
    arcs = {
        (q, a, end): (1 - stops[q]) * (share[q] if a == "a" else 1 - share[q])
        for (q, a), end in ends.items()
    }
    target = ProbabilisticAutomaton(0, arcs, stops)
    sample = target.random_words(4000, seed=seed)
    by_spec = pdfa.build("ab", repeat(Counter(sample)), m0=100, mu=0.3, gamma_min=Fraction(0))
    assert_close(by_spec, target, abs=0.07)
    assert_close(distlearn.learn(sample, "pdfa"), target, abs=0.07)


SEEDS = st.integers(0, 9)
"""Any sample may mislead a statistical test, so the limits are compared on a fixed set of them."""

COMPARISONS = {
    "rpni": Comparison(
        cases(check_rpni, labelled_samples() | st.integers().map(noisy_labels)),
        call,
        {
            "the last red state is tried first": altering(
                Quotient,
                "merge_with_first",
                lambda merge, self, source, token, red: merge(self, source, token, [*red][::-1]),
            )
        },
        quick=30,
        deep=800,
    ),
    "reversible": Comparison(
        from_text("reversible", reversible, k=st.integers(0, 3)),
        call,
        {
            "states merge only forwards": altering(
                ReversibleClosure, "_merge", forgetting_backward_arcs
            )
        },
        quick=40,
        deep=1500,
    ),
    "locally-testable": Comparison(
        from_text("locally-testable", locally_testable, k=st.integers(1, 4), full=st.booleans()),
        call,
        {
            "the last factor is left out": altering(
                padded, "add_factors", lambda add, word, *rest: add(word[:-1], *rest)
            )
        },
        quick=30,
        deep=600,
    ),
    "skeletons": Comparison(
        cases(check_skeletons, st.lists(SKELETONS, min_size=1, max_size=4)),
        call,
        {
            "a merge has no consequences": altering(
                Congruence,
                "merge",
                lambda _, self, one, other: self._merged_into.__setitem__(
                    self.find(other), self.find(one)
                ),
            )
        },
        quick=30,
        deep=800,
    ),
    "very-simple": Comparison(
        cases(check_very_simple, very_simple_texts() | samples("abc", max_length=5, max_words=2)),
        call,
        {
            "the first shape is taken": altering(very_simple_engine, "_has_only", lambda *_: True),
        },
        quick=30,
        deep=600,
    ),
    "pac-nts": Comparison(
        cases(check_literal_nts, multisets(4, 8), NTS_CONSTANTS, st.integers(1, 12))
        | cases(check_limit_of_nts, st.sampled_from(UNAMBIGUOUS_NTS), SEEDS),
        call,
        {
            "a factor of exactly m0 words is left out": altering(
                factors.Factors, "in_at_least", lambda frequent, self, m0: frequent(self, m0 + 1)
            ),
            "the test finds no two factors alike": altering(
                Homogeneity, "_greatest_surprise", lambda _, self, u, v: self._critical
            ),
        },
        deep=600,
    ),
    "pac-distributional": Comparison(
        cases(
            check_literal_distributional, multisets(2, 6, 2), st.just(1), st.just(1), SHARES, SEEDS
        )
        | cases(
            check_literal_distributional, multisets(1, 3), *[st.integers(1, 2)] * 2, SHARES, SEEDS
        )
        | cases(check_limit_of_distributional, st.sampled_from(["aS a", "aS b", "Sb a"]), SEEDS),
        call,
        {
            "a word that was drawn once counts as absent": altering(
                distributional,
                "Drawn",
                lambda new, counts, work, least=1: new(counts, work, least + 1),
            )
        },
        quick=8,
        deep=80,
    ),
    "pdfa": Comparison(
        cases(
            check_literal_pdfa,
            multisets(4, 8),
            PDFA_CONSTANTS,
            st.integers(1, 6),
            st.integers(1, 30),
            SEEDS,
        )
        | cases(check_limit_of_pdfa, st.integers(0, 39)),
        call,
        {
            "the distance ignores suffixes that the node lacks": altering(
                pdfa_engine,
                "distance",
                lambda _, node, other: max(
                    (abs(node[s] / sum(node.values()) - other[s] / other.total()) for s in node),
                ),
            ),
            "the test finds all suffixes alike": altering(
                SuffixTree, "greatest_surprise", lambda *_: 0
            ),
        },
        deep=600,
    ),
}
