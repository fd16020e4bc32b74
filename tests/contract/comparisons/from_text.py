"""The comparisons for the learners that learn from text by substitution."""

from functools import partial
from itertools import islice

from hypothesis import strategies as st

import distlearn
from distlearn import Grammar, LimitError, MultipleGrammar, PlaneGrammar, Rule, Term, TreeGrammar
from distlearn.context_free.isomorphism import isomorphism
from distlearn.context_free.normal_forms import trim
from distlearn.formalisms import plane, string_keys, stubs, tuple_steps, tuples
from distlearn.formalisms.strings import Strings
from distlearn.languages.nonterminal import Nonterminal
from distlearn.learners import reglis as reglis_engine
from distlearn.learners.reglis import polynomial
from distlearn.learners.substitutable import (
    local as local_engine,
    rewriting as rewriting_engine,
    tuples as tuples_engine,
)
from distlearn.plane.maps import rotations
from distlearn.primes import canonical, factors
from distlearn.spec import (
    kl_substitutable,
    local,
    mcfg_substitutable,
    plane_substitutable,
    reglis,
    rewriting,
    strong,
    substitutable,
    tree_substitutable,
)
from distlearn_properties.strategies import samples
from distlearn_properties.strategies.plane import plane_samples
from distlearn_properties.strategies.trees import SYMBOLS, tree_samples

from ...random_targets.substitutable import GENERATORS
from .comparison import Comparison

WIDTHS = st.sampled_from([1, 2, 0])
SEEDS = st.integers(0, 10**6)
SAMPLES = samples(min_length=0, max_length=5, max_words=4)
# More letters and longer words: fewer substrings merge, so more of a grammar's structure survives.
SPARSE_SAMPLES = samples("abcde", min_length=0, max_length=6, max_words=5)


def known(*texts):
    """Samples that random ones seldom resemble. Hypothesis tries the first of them first."""
    return st.sampled_from([list(map(tuple, text.split())) for text in texts])


def skeleton(grammar):
    """Any kind of grammar as a context-free one: all of a rule but its nonterminals is a token."""

    def parts(rule):
        if isinstance(grammar, MultipleGrammar):
            return rule.patterns, rule.children
        if isinstance(grammar, TreeGrammar):
            return [(None if x in rule.children else x, n) for x, n in rule.body], rule.children
        if isinstance(grammar, PlaneGrammar):
            return (rule.body.darts, rule.body.anchors), rule.body.labels
        children = [x for x in rule.body if isinstance(x, Nonterminal)]
        return [None if x in children else x for x in rule.body], children

    split = [(rule.head, *parts(rule)) for rule in grammar.rules]
    rules = [Rule(head, (repr(shape), *children)) for head, shape, children in split]
    return trim(Grammar(grammar.starts, rules))


def same_rules(found, expected):
    """Equal up to the names of nonterminals, and rules that no derivation uses."""
    return isomorphism(skeleton(found), skeleton(expected)) is not None


def window(grammar, up_to):
    """The first 200 examples of at most that size, smallest first."""
    is_graphs = isinstance(grammar, TreeGrammar | PlaneGrammar)
    return list(islice(grammar.examples(up_to) if is_graphs else grammar.words(up_to), 200))


def check_literal(name, text, options, expected, steps, same=same_rules):
    """With `literal`, the batch result and each hypothesis of the loop are the specification's."""
    assert same(distlearn.learn(text, name, literal=True, **options), expected)
    for found, wanted in zip(
        distlearn.hypotheses(text, name, literal=True, **options), steps, strict=True
    ):
        assert same(found, wanted)


def check_language(name, build, hypotheses, up_to, text, options):
    """The literal rules are the specification's, and by default so is the language."""
    expected = build(text, **options)
    check_literal(name, text, options, expected, hypotheses(text, **options))
    assert window(distlearn.learn(text, name, **options), up_to) == window(expected, up_to)


def check_limit(name, build, seed, **options):
    """From the characteristic sample of a target in the class, both find its language."""
    target = GENERATORS[name](seed)
    sample = {*target.sample, *distlearn.characteristic_sample(target.language, name, **options)}
    expected = window(target.language, 14)
    assert window(build(sample), 14) == expected
    assert window(distlearn.learn(sample, name, **options), 14) == expected


def same_language(name, build, hypotheses, texts, up_to, faults, quick=20, deep=400, **options):
    """The comparison for a learner whose construction fixes the language on every sample."""
    check = partial(check_language, name, build, hypotheses, up_to)
    inputs = st.tuples(texts, st.fixed_dictionaries(options))
    return Comparison(inputs, lambda case: check(*case), faults, quick, deep)


def check_strong(text):
    """Even the default has the paper's rules: its shortcuts give the very same grammar."""
    expected = strong.build(text)
    check_literal("strong", text, {}, expected, strong.hypotheses(text))
    assert same_rules(distlearn.learn(text, "strong"), expected)


def check_rewriting(case):
    """The default reduces the graph in another way, so it has only the paper's limit."""
    text, seed = case
    steps = rewriting.hypotheses(text)
    check_literal("rewriting", text, {}, rewriting.build(text), steps, lambda x, y: x == y)
    check_limit("rewriting", rewriting.build, seed)


def check_reglis(case):
    text, k, l, padded, seed = case
    options = {"k": k, "l": l}
    check_language(
        "reglis", reglis.build, reglis.hypotheses, 9, text, {**options, "padded": padded}
    )
    expected, steps = reglis.build_core(text, k, l), reglis.hypotheses_core(text, k, l)
    check_literal("reglis", text, {**options, "polynomial": True}, expected, steps)
    found = distlearn.learn(text, "reglis", polynomial=True, **options)
    assert window(found, 9) == window(expected, 9)
    check_limit("reglis", partial(reglis.build_core, k=1, l=1), seed, polynomial=True)


def check_plane(case):
    """The engine refuses a sample exactly if the paper's grammar would not generate it."""
    text, boundary = case
    name, options = "plane-substitutable", {"boundary": boundary}
    expected = plane_substitutable.build(text, boundary)
    if not all(expected.accepts(text)):
        try:
            distlearn.learn(text, name, **options)
        except LimitError:
            return
        raise AssertionError("a sample that the grammar does not generate was not refused")
    # A part of the sample may need a longer boundary than the whole, and the loop then refuses it.
    if all(graph in plane_substitutable.build([graph], boundary) for graph in text):
        check_literal(name, text, options, expected, plane_substitutable.hypotheses(text, boundary))
    assert window(distlearn.learn(text, name, **options), 8) == window(expected, 8)


def changing(owner, name, change):
    """The fault that replaces a function of the engine by `change(function)`."""
    return lambda monkeypatch: monkeypatch.setattr(owner, name, change(getattr(owner, name)))


ENDS_OVERLAP = changing(string_keys, "ends", lambda _: lambda u, k, l: (u[:k], u[len(u) - l :]))

COMPARISONS = {
    "substitutable": same_language(
        "substitutable",
        substitutable.build,
        substitutable.hypotheses,
        SAMPLES | SPARSE_SAMPLES,
        9,
        {
            "the last split gives no rule": changing(
                Strings, "decompositions", lambda f: lambda *given: f(*given)[:3]
            ),
            "the smaller grammar cuts off only letters": changing(
                Strings, "needed_decompositions", lambda f: lambda self, _: f(self, {})
            ),
        },
    ),
    "strong": Comparison(
        known("deb e bcb", "aaa bba", "abb bb") | SAMPLES | SPARSE_SAMPLES,
        check_strong,
        {
            "primality is tested at the first split only": changing(
                factors, "cuts", lambda f: lambda *given: islice(f(*given), 1)
            ),
            "pleonastic rules are kept": changing(canonical, "accumulate", lambda _: lambda _: ()),
        },
        quick=15,
        deep=250,
    ),
    "rewriting": Comparison(
        st.tuples(known("ca caccb ccba") | SAMPLES, SEEDS),
        check_rewriting,
        {
            "the literal form reduces edges, and not nodes": changing(
                rewriting_engine,
                "reduce_nodes",
                lambda _: (
                    lambda name_of, settings: rewriting_engine.reduce_graph(
                        rewriting_engine.essential_edges(name_of), settings
                    )
                ),
            ),
            "an edge that shortens a word by over two letters is dropped": changing(
                rewriting_engine,
                "essential_edges",
                lambda f: lambda name_of: ((u, v) for u, v in f(name_of) if len(u) <= len(v) + 2),
            ),
        },
        quick=10,
        deep=150,
    ),
    "kl-substitutable": same_language(
        "kl-substitutable",
        kl_substitutable.build,
        kl_substitutable.hypotheses,
        SAMPLES,
        9,
        {"the first k letters may overlap the last l": ENDS_OVERLAP},
        k=WIDTHS,
        l=WIDTHS,
    ),
    "local": same_language(
        "local",
        local.build,
        local.hypotheses,
        SAMPLES | SPARSE_SAMPLES,
        9,
        {
            "k and l are swapped": changing(
                local_engine, "local_key", lambda f: lambda k, l, padded: f(l, k, padded=padded)
            )
        },
        k=WIDTHS,
        l=WIDTHS,
        padded=st.booleans(),
    ),
    "local-context": same_language(
        "local-context",
        local.build_local_context,
        local.hypotheses_local_context,
        SAMPLES | SPARSE_SAMPLES,
        9,
        {"the first k letters may overlap the last l": ENDS_OVERLAP},
        k=WIDTHS,
        l=WIDTHS,
    ),
    "reglis": Comparison(
        st.tuples(
            known("cb adac bbca", "c dacbab", "aac eedbec") | SPARSE_SAMPLES,
            WIDTHS,
            WIDTHS,
            st.sampled_from([True, False]),
            SEEDS,
        ),
        check_reglis,
        {
            "a factorable class is kept unless it is composite": changing(
                reglis_engine, "is_factorable", lambda _: reglis_engine.is_composite
            ),
            "the polynomial variant keeps one reduction of a rule": changing(
                polynomial, "_irreducible_paths", lambda f: lambda *given: f(*given)[:1]
            ),
        },
        quick=10,
        deep=150,
    ),
    "mcfg-substitutable": same_language(
        "mcfg-substitutable",
        lambda text, dimension, rank: mcfg_substitutable.build(text, dimension, rank),
        lambda text, dimension, rank: mcfg_substitutable.hypotheses(text, dimension, rank),
        known("a b ab", "abc aabcc", "ace abce acde")
        | samples(min_length=0, max_length=4, max_words=3),
        7,
        {
            "a function may merge": changing(
                tuples.Tuples,
                "_fillings",
                lambda f: (
                    lambda self, *given: f(tuples.Tuples(self.alphabet, merging=True), *given)
                ),
            ),
            "two holes of a context may touch": changing(
                tuples_engine, "SteppedTuples", lambda f: partial(f, empty_gaps=True)
            ),
            "no step has two children": changing(
                tuple_steps.SteppedTuples, "_branching", lambda _: lambda *_: ()
            ),
        },
        quick=12,
        deep=150,
        dimension=st.sampled_from([2, 1, 3]),
        rank=st.sampled_from([2, 1, 3, 0]),
    ),
    "tree-substitutable": same_language(
        "tree-substitutable",
        lambda text, rank: tree_substitutable.build(text, rank),
        lambda text, rank: tree_substitutable.hypotheses(text, rank),
        tree_samples([*SYMBOLS, ("w", 3)])
        | tree_samples([("a", 0), ("g", 1), ("f", 2)], 7)
        | st.just([Term.from_text("c(e)"), Term.from_text("a(c(b(e)))")]),
        10,
        {
            "the smaller grammar takes no merged stub off the top": changing(
                stubs.Stubs, "needed_decompositions", lambda f: lambda self, _: f(self, ())
            ),
            "every language is taken to be regular": changing(
                stubs.ClassAutomaton, "acts_alike", lambda _: lambda *_: True
            ),
            "the first tree shares no environment": changing(
                stubs, "shared_environments", lambda f: lambda s, own, r: f(s, own[1:], r)
            ),
            "a stub splits in one way only": changing(
                stubs.Stubs, "decompositions", lambda f: lambda *given: f(*given)[:1]
            ),
        },
        rank=st.integers(0, 3),
    ),
    "plane-substitutable": Comparison(
        st.tuples(plane_samples(3), st.sampled_from([8, 6, 5, 4, 3])),
        check_plane,
        {
            "a class forgets how its patterns align": changing(
                plane.PlanePatterns,
                "shared_contexts",
                lambda f: (
                    lambda *given: (
                        (context, [each for part in parts for each in rotations(part)])
                        for context, parts in f(*given)
                    )
                ),
            )
        },
        quick=10,
        deep=150,
    ),
}
