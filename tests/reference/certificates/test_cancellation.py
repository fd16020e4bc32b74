"""The theorem on reduction systems against brute force, and a planted fault for each condition."""

from collections import defaultdict
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from distlearn import LimitError
from distlearn.certificates.cancellation import flaw, mirrored, quotients, type_of
from distlearn.certificates.reduction_system import ReductionSystem, steps
from distlearn.work import Budget


def system(rules, axioms, letters="abc", k=0, l=0, types=None, **images):
    return ReductionSystem(
        {tuple(rule[:-2]): rule[-1] for rule in rules.split()},
        tuple(map(tuple, axioms.split())),
        {letter: tuple(images.get(letter, letter)) for letter in letters},
        k,
        l,
        {s: tuple(word) for s, word in {**{a: a for a in letters}, **types}.items()}
        if types
        else {},
    )


def forms_up_to(system, length):
    """The forms that reduce to an axiom, by rewriting backwards in every way."""
    found = list(system.axioms)
    seen = set(found)
    for form in found:
        for (body, head), at in product(system.rules.items(), range(len(form))):
            longer = form[:at] + body + form[at + 1 :]
            if form[at] == head and len(longer) <= length and longer not in seen:
                seen.add(longer)
                found.append(longer)
    return seen


def language(system, length):
    h = system.morphism
    forms = forms_up_to(system, length * max(map(len, h.values())))
    words = (word for n in range(1, length + 1) for word in product(h, repeat=n))
    return {word for word in words if sum(map(h.get, word), ()) in forms}


def is_violated(words, length, k, l):
    groups, contexts = defaultdict(set), defaultdict(set)
    for word in words:
        for i, j in product(range(len(word) + 1), repeat=2):
            if j - i >= max(1, k + l):
                groups[word[:i], word[j:], word[i : i + k], word[j - l : j]].add(word[i:j])
                contexts[word[i:j]].add((word[:i], word[j:]))
    pairs = {pair for group in groups.values() for pair in product(group, repeat=2)}
    demanded = (left + v + right for u, v in pairs for left, right in contexts[u])
    return any(len(word) <= length and word not in words for word in demanded)


def random_system(random, k, l):
    def ends(word):
        return word if len(word) < k + l else word[:k] + word[len(word) - l :]

    types = {letter: ends((letter,)) for letter in "ab"}

    def form(*lengths):
        made = tuple(random.choices(list(types), k=random.choice(lengths)))
        return made, ends(sum(map(types.get, made), ()))

    rules = {}
    for name in "XYZW"[: random.randint(1, 4)]:
        body, own = form(2, 2, 3)
        rules[body] = random.choice([s for s in types if types[s] == own] * 3 + [name])
        types[rules[body]] = own
    last = rules[body]
    axioms = {
        own: made
        for made, own in (form(1, 2), ((last,), own), form(1, 2, 3))[random.randrange(2) :]
    }
    h = {"a": ("a",), "b": form(2)[0] if k + l == 0 and random.random() < 0.2 else ("b",)}
    return ReductionSystem(rules, tuple(axioms.values()), h, k, l, types)


@pytest.mark.parametrize("count", [150, pytest.param(2500, marks=pytest.mark.deep)])
@pytest.mark.parametrize(("k", "l"), [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0)])
def test_no_system_that_passes_has_a_violation(k, l, count):
    random, passed = Random(f"{k} {l}"), 0
    for _ in range(count):
        drawn = random_system(random, k, l)
        if flaw(drawn) is None:
            length = 7 // len(drawn.morphism["b"])
            words = language(drawn, length)
            assert not is_violated(words, length, k, l), drawn
            assert words == set(drawn.grammar().words(length)), drawn
            assert all(map(drawn.accepts, words))
            passed += len(words) > 2
    assert passed >= count // 100


@pytest.mark.parametrize(
    "given", [system("acb>c cd>c", "ec", "abcde"), system("Xc>Y ab>X", "Ya cc")]
)
def test_liveness_is_being_a_factor(given):
    forms = forms_up_to(given, 9)
    factors = {form[i : i + n] for form in forms for i in range(9) for n in (1, 2, 3)}
    for form in (each for n in (1, 2, 3) for each in product(given.morphism, repeat=n)):
        assert given.is_live(form) == (form in factors)


@pytest.mark.parametrize(
    "given",
    [
        system("Xc>Y ab>X", "Y cc"),
        system("xy>x", "x", a="xy", b="yy", c="x"),
        system("yx>z", "xzy xzzy", a="xy", b="xyx", c="yxy"),
        system("yx>z zz>z", "xzy", a="xy", b="x", c="y"),
    ],
)
def test_the_grammar_has_the_words_whose_image_reduces_to_an_axiom(given):
    expected = language(given, 4)
    assert expected == set(given.grammar().words(4))
    words = (word for n in range(1, 4) for word in product("abc", repeat=n))
    assert all(given.accepts(word) == (word in expected) for word in words)


def test_a_grammar_for_other_forms_than_the_axioms():
    assert set(system("ab>X", "Xc").grammar([("X",), ("c",)]).words(3)) == {("a", "b"), ("c",)}


@pytest.mark.parametrize("word", ["xa", "ax"])
def test_a_word_with_an_unknown_letter_has_no_image(word):
    assert system("ab>X", "X").image(tuple(word)) is None


def test_the_mirror_image_reverses_every_part():
    given = system("abc>X bc>Y", "XY Yc", "ab", 2, 1, {"X": "abc", "Y": "bc"}, a="ab", b="bbc")
    turned = system("cba>X cb>Y", "YX cY", "ab", 1, 2, {"X": "cba", "Y": "cb"}, a="ba", b="cbb")
    assert mirrored(given) == turned


def test_a_type_is_both_ends_or_all_of_a_short_word():
    given = system("", "", "abc", 2, 1, {"X": "cb"})
    types = ["".join(type_of(given, form)) for form in ("ab", "Xa", "aXa")]
    assert types == ["ab", "cba", "aca"]


def test_the_quotients_are_each_listed_once():
    # The tail b b of the last rule is reducible.
    given = system("ab>X Xc>Y abc>Y bb>c abb>X", "Y")
    found = [f"{x}{''.join(p)}>{head}" for x, p, head in quotients(given, steps())]
    expected = "a>a b>b c>c X>X Y>Y ab>X Xc>Y abc>Y bb>c"
    assert sorted(found) == sorted(expected.split())


ANBN = system("ab>S aSb>S", "S", "ab", 1, 1, {"S": "ab"})
SOUND = [
    system("acb>c", "c"),
    system("aa>a ab>b ba>b", "b", "ab"),
    system("ab>E ba>E EE>E aE>a Ea>a bE>b Eb>b", "E", "ab"),
    system("acx>c", "c", "abcx", b="aa"),
    system("ab>X bc>Y", "XY"),  # the overlap abc does not join, but is not live
    ANBN,
    system("ab>X Xc>Y abc>Y", "Y"),  # two ways to one quotient
    system("ab>X ac>X", "X", "abc", 1, 0, {"X": "a"}),  # b and c differ in type
]


@pytest.mark.parametrize("sound", SOUND)
def test_a_cancellative_system_passes(sound):
    assert flaw(sound) is None


@pytest.mark.parametrize(
    ("faulty", "message"),
    [
        (replace(ANBN, k=-1), "negative"),
        (replace(ANBN, l=-1), "negative"),
        (system("a>b", "b"), "fewer than two"),
        (system("acb>c a>b", "c"), "fewer than two"),
        (system("ab>S", "S", "cab", 1, 1, {"S": "ab"}, c="b"), "image of c"),
        (system("bS>S ab>S", "S", "ab", 1, 1, {"S": "ab"}), "changes the type"),
        (replace(ANBN, axioms=(("a",), ("a", "b"))), "reducible"),
        (system("acb>c", "c", "dabc"), "d is not live"),
        (system("abd>X cad>X", "X", "abcd"), "d does not cancel on the right of c a and a b"),
        (system("abc>X acb>X", "X"), "a does not cancel on the left of c b and b c"),
        (replace(SOUND[0], axioms=((),)), "is empty"),
        (system("acb>c", "c", a=""), "is empty"),
        (replace(ANBN, types={"a": ("a",), "b": ("b",)}), "no type"),
        (replace(ANBN, morphism={"a": ("a",), "b": ("b",), "c": ("b",)}), "image of c"),
        (system("ab>S aSb>S bS>S", "S", "ab", 1, 1, {"S": "ab"}), "changes the type"),
        (system("acb>c", "c a"), "two axioms"),
        (system("acb>c", "acb"), "reducible"),
        (system("acb>c", "c", "abcd"), "d is not live"),
        (system("ab>X bc>Y", "XcY"), "live form a b c"),
        (system("abc>X ab>Y", "XY"), "live form a b c"),
        (system("cabc>X ab>Y", "XY"), "live form c a b c"),
        (system("aa>X", "Xa", "a"), "live form a a a"),
        (system("ab>X ac>X", "X"), "a does not cancel on the left"),
        (system("ba>X ca>X", "X"), "a does not cancel on the right"),
        (system("ab>X Xb>Y ac>Y", "Y"), "a does not cancel on the left of b b and c"),
        (system("ab>a", "ac"), "a does not cancel on the left"),
        (system("ba>a", "ca"), "a does not cancel on the right"),
        (system("ab>S aSb>S", "S", "ab"), "a does not cancel on the left"),
        (system("ab>S aSb>S", "S", "ab", 1, 0, {"S": "a"}), "b does not cancel on the right"),
        (system("ab>S aSb>S", "S", "ab", 0, 1, {"S": "b"}), "a does not cancel on the left"),
        (system("ab>a bb>b", "ac"), "a does not cancel on the left of b c and c"),
        (system("ab>a bb>b", "ac", "cab"), "a does not cancel on the left of b c and c"),
        (system("ab>X acd>X ace>X", "X", "abcde", 1, 0, {"X": "a"}), "left of c e and c d"),
        # The words are eccbd and ecbd. So cbd and bd share a context, and ebd is missing.
        (system("ec>C Ccb>X Cb>X", "Xd", "bcde", 0, 2, {"C": "ec", "X": "cb"}), "b d and c b d"),
        (system("ec>C Cb>X Ccb>X", "Xd", "bcde", 0, 2, {"C": "ec", "X": "cb"}), "c b d and b d"),
        # The labels b and bb differ in type, and clash only once something follows them.
        (system("ab>S Sb>S", "Sc", "abc", 1, 1, {"S": "ab"}), "does not cancel on the left"),
    ],
)
def test_each_condition_catches_its_fault(faulty, message):
    assert message in flaw(faulty)


def test_the_work_is_limited():
    with pytest.raises(LimitError):
        flaw(SOUND[2], Budget(20))
