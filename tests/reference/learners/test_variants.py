"""The k,l, local and local-context learners, and the samples of all that use their keys."""

from functools import partial
from itertools import product

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import (
    LEARNERS,
    Grammar,
    InputError,
    LimitError,
    Settings,
    WordList,
    characteristic_sample,
    chomsky_normal_form,
    learn,
)
from distlearn.context_free.quotients import quotient
from distlearn.context_free.typed_form import typed_grammar, word_type
from distlearn_properties import laws
from distlearn_properties.definitions import (
    kl_joined,
    language_up_to,
    local_context_joined,
    local_joined,
    variant_violations,
)
from distlearn_properties.strategies import grammars, renamings, samples, samples_of

KEYS = {
    "kl": ("kl-substitutable", {}, kl_joined),
    "padded": ("local", {}, local_joined),
    "unpadded": ("local", {"padded": False}, partial(local_joined, padded=False)),
    "context": ("local-context", {}, lambda _, k, l: local_context_joined(k, l)),
}
ALSO = {
    "padded": [("reglis", {}), ("reglis", {"polynomial": True})],
    "unpadded": [("reglis", {"padded": False})],
}
WIDTHS = st.integers(0, 2)
FEW = settings(max_examples=settings.default.max_examples // 4)

K = ["abcde", "abfde", "yzcji", "vzmjk"]
ANBN = "S -> a S b | a b"
ANCBN = "S -> a S b | c"
POSITIVE = "S -> a S b | a c b"
DYCK = "S -> a S b S | ε"
STARS = "\nE -> e E | ε\nF -> f F | ε"
OUTSIDE = "S -> a E c F a | a E d F a | b E c F b" + STARS
MEMBER = "S -> a M a | b M b\nM -> E c F | E d F" + STARS


def spelt(language, up_to):
    return {"".join(word) for word in language.words(up_to)}


def is_in_class(key, words, k, l, window=None):
    return not any(variant_violations(words, KEYS[key][2](words, k, l), window))


@pytest.mark.parametrize("literal", [False, True])
@pytest.mark.parametrize(
    ("name", "options", "added"),
    [
        ("kl-substitutable", {"k": 0, "l": 0}, "yzfji"),
        ("kl-substitutable", {}, ""),
        ("local-context", {}, "yzmji vzcjk"),
        ("local", {"padded": False}, "yzmji vzcjk yzfji vzfjk abmde"),
        (
            "local",
            {},
            " ".join(map("".join, product(["ab", "yz", "vz"], "cfm", ["de", "ji", "jk"]))),
        ),
    ],
)
def test_the_example_of_coste_garet_and_nicolas(name, options, added, literal):
    assert spelt(learn(K, name, literal=literal, **options), 12) == {*K, *added.split()}


@pytest.mark.parametrize(
    ("text", "key", "k", "l", "window", "expected"),
    [
        (ANBN, "kl", 1, 1, 10, True),
        *((ANBN, "kl", k, l, 10, False) for k, l in [(0, 0), (1, 0), (0, 1)]),
        (POSITIVE, "kl", 1, 0, 11, True),
        (POSITIVE, "kl", 0, 1, 11, True),
        (POSITIVE, "kl", 0, 0, 11, False),
        *((OUTSIDE, "kl", k, l, 3 + k + l, False) for k, l in [(0, 0), (1, 1), (2, 1), (3, 3)]),
        (DYCK, "kl", 1, 1, 8, False),
        (MEMBER, "unpadded", 1, 1, 6, True),
        (MEMBER, "padded", 1, 1, 6, False),
        *((ANCBN, key, n, n, 19, False) for key in ("padded", "context") for n in range(4)),
    ],
)
def test_which_languages_are_in_the_class(text, key, k, l, window, expected):
    words = list(Grammar.from_text(text).words(window))
    assert is_in_class(key, words, k, l, window) == expected


@pytest.mark.parametrize("m", [1, 2, 3])
def test_dyck_is_outside_for_every_width(m):
    a, b, dyck = "a" * m, "b" * m, Grammar.from_text(DYCK)
    sample = [a + b, a + a + b + b, a + a + b + b + a + a + b + b]
    stray = a + b + b + a + a + b
    assert dyck.accepts([*sample, stray]) == [True, True, True, False]
    assert stray in learn(sample, "kl-substitutable", k=m, l=m)


def test_two_words_teach_anbn():
    learned = learn(["ab", "aabb"], "kl-substitutable")
    assert spelt(learned, 12) == {"a" * n + "b" * n for n in range(1, 7)}


def test_the_untyped_sample_is_too_small():
    assert spelt(learn(["c", "acb"], "kl-substitutable"), 11) == {"c", "acb"}
    sample = characteristic_sample(Grammar.from_text(ANCBN), "kl-substitutable")
    assert list(map("".join, sample)) == ["c", "acb", "aacbb"]
    assert spelt(learn(sample, "kl-substitutable"), 11) == spelt(Grammar.from_text(ANCBN), 11)


def test_without_padding_the_plain_sample_is_too_small():
    target = Grammar.from_text("S -> a S | b")
    assert "aab" not in learn(characteristic_sample(target), "local", padded=False)


@pytest.mark.parametrize("key", ["kl", "unpadded", "context"])
def test_words_of_different_classes_are_all_starts(key):
    name, options, _ = KEYS[key]
    assert len(learn(["ab", "cd"], name, literal=True, **options).starts) == 2


@pytest.mark.parametrize("key", KEYS)
@FEW
@given(samples(min_length=0, max_words=4), samples(max_words=2), renamings(), WIDTHS, WIDTHS)
def test_laws(key, sample, more, renaming, k, l):
    name, options, _ = KEYS[key]
    learner = partial(learn, learner=name, k=k, l=l, **options)
    laws.generates_its_sample(learner, sample)
    laws.grows_with_the_sample(learner, sample, more, 5)
    laws.ignores_order_and_duplicates(learner, sample, 5)
    laws.commutes_with_renaming(learner, sample, renaming, 5)
    mirrored = learner([word[::-1] for word in sample], k=l, l=k)
    assert {word[::-1] for word in mirrored.words(5)} == set(learner(sample).words(5))


def test_reversal_without_swapping_is_caught():
    with pytest.raises(laws.BrokenLawError):
        laws.commutes_with_reversal(
            partial(learn, learner="kl-substitutable", k=1, l=0), [tuple("ab"), tuple("aab")], 5
        )


def check_characteristic(key, target, k, l, more, window):
    for name, options in [KEYS[key][:2], *ALSO.get(key, [])]:
        sample = characteristic_sample(target, name, k=k, l=l, **options)
        assert all(target.accepts(sample))
        learner = partial(learn, learner=name, k=k, l=l, **options)
        laws.stays_inside_target(learner, target, more, window)
        laws.converges_to_target(learner, target, sample, window)
        laws.converges_to_target(learner, target, [*sample, *more], window)


@pytest.mark.parametrize(
    ("key", "k", "l", "text"),
    [
        ("kl", 1, 1, ANBN),
        ("kl", 1, 0, POSITIVE),
        ("kl", 0, 1, POSITIVE),
        ("kl", 2, 1, "S -> a S a | b S b | c"),
        ("kl", 0, 0, "S -> a S | ε"),
        ("context", 1, 1, "S -> a b S | a b"),
        ("context", 1, 1, MEMBER),
        ("context", 2, 0, "S -> S S | a | b"),
        ("unpadded", 1, 1, MEMBER),
        ("unpadded", 2, 1, "S -> a S | b | ε"),
        ("unpadded", 0, 1, "S -> a S | b"),
        ("padded", 1, 1, "S -> a C b d\nC -> c C | ε"),
        ("padded", 1, 1, "S -> a S | S b | c"),
        ("padded", 2, 1, "S -> b c S | b c"),
        ("padded", 0, 0, "S -> a S | b S | ε"),
        ("padded", 6, 6, "S -> syp | sefg | tpb | thij | mmypb | mmefgb | mmyhij"),
    ],
)
@settings(max_examples=max(1, settings.default.max_examples // 25))
@given(st.data())
def test_any_superset_of_the_characteristic_sample_gives_the_target(key, k, l, text, data):
    target = Grammar.from_text(text)
    assert is_in_class(key, list(target.words(6)), k, l, 6)
    if data.draw(st.booleans()):
        target = chomsky_normal_form(target)
    check_characteristic(key, target, k, l, data.draw(samples_of(target, up_to=8)), 8)


@pytest.mark.parametrize("key", KEYS)
@FEW
@given(samples("abcdefg", max_length=4), WIDTHS, WIDTHS, st.data())
def test_so_it_does_for_finite_languages(key, seeds, k, l, data):
    language = set()
    for seed in seeds:
        words = language | {seed}
        for _ in range(3):
            found = variant_violations(words, KEYS[key][2](words, k, l))
            missing = {context.wrap(v) for _, v, context in found}
            if not missing:
                language = words
            if not missing or len(words := words | missing) > 12:
                break
    more = data.draw(st.lists(st.sampled_from(sorted(language)))) if language else []
    check_characteristic(key, WordList(language).to_grammar(), k, l, more, 12)


@FEW
@given(grammars(), WIDTHS, WIDTHS)
def test_a_typed_grammar_has_the_language_and_one_type_for_each_nonterminal(grammar, k, l):
    typed = typed_grammar(grammar, k, l, Settings.max_rules)
    assert set(typed.words(5)) == language_up_to(grammar, 5)
    for head in typed.nonterminals[:5]:
        assert len({word_type(word, k, l) for word in Grammar([head], typed.rules).words(6)}) <= 1


@FEW
@given(grammars())
def test_quotients(grammar):
    words = language_up_to(grammar, 5)
    left, right = (quotient(grammar, "a", from_left=side) for side in (True, False))
    assert set(left.words(4)) == {word[1:] for word in words if word[:1] == ("a",)}
    assert set(right.words(4)) == {word[:-1] for word in words if word[-1:] == ("a",)}


@pytest.mark.parametrize("key", KEYS)
def test_the_registry_gives_the_key(key):
    name, options, _ = KEYS[key]
    key_of = LEARNERS[name].grouping(Settings(k=2, **options)).key
    assert key_of(("wxy", "z"), "abcd") == key_of(("wxy", "z"), "abed") is not None
    assert key_of(("wxy", "z"), "abcd") != key_of(("wyy", "z"), "aacd")


def test_refusals():
    with pytest.raises(InputError, match="k must be a whole number"):
        learn(K, "local", k=-1)
    with pytest.raises(InputError, match="does not take padded"):
        learn(K, "local-context", padded=False)
    for name in ("local", "local-context", "reglis"):
        with pytest.raises(LimitError, match="splits"):
            learn(["ab" * 500], name)
    everything = Grammar.from_text("S -> S S | a | b")
    for name, options, _ in (KEYS["kl"], KEYS["unpadded"]):
        with pytest.raises(LimitError, match="too many rules once split by k = 8"):
            characteristic_sample(everything, name, k=8, max_rules=1000, **options)


WIDE = [
    ("kl-substitutable", {}),
    ("local-context", {}),
    ("local", {"padded": False}),
    ("reglis", {"padded": False}),
    ("reglis", {"polynomial": True}),
]


@pytest.mark.parametrize(("name", "options"), WIDE)
@pytest.mark.parametrize("text", ["S -> a S | a", "S -> a S | b S | ε"])
def test_a_sample_too_wide_to_learn_from_is_refused_before_it_is_made(text, name, options):
    with pytest.raises(LimitError, match="to learn from") as refusal:
        characteristic_sample(Grammar.from_text(text), name, k=10**6, max_size=10**5, **options)
    assert refusal.value.parameter == "max_size"


@pytest.mark.parametrize(("name", "options"), WIDE)
@pytest.mark.parametrize("words", [[], [""], ["a"], ["", "ab", "cde"]])
def test_a_finite_language_has_a_sample_at_any_width(words, name, options):
    target = WordList(words).to_grammar()
    sample = characteristic_sample(target, name, k=10**6, l=10**6, **options)
    assert list(map("".join, sample)) == words
