"""Each condition on a list of primes catches a planted fault."""

from dataclasses import replace

import pytest

from distlearn import Context, Grammar, Nonterminal
from distlearn.certificates import reduction_system
from distlearn.certificates.canonical import Canonical, Prime, flaw, share_no_cut
from distlearn.certificates.reduction_system import ReductionSystem, steps
from distlearn.errors import LimitError


def certificate(rules, axiom, **primes):
    """A symbol is one character. Its text is "context least others…", and gives it its letters."""
    found = {}
    for symbol, text in primes.items():
        context, least, *others = text.split()
        sides = map(tuple, context.split("_"))
        found[symbol] = Prime(tuple(least), Context(*sides), tuple(map(tuple, others)))
    morphism = {
        word[0]: (symbol,)
        for symbol, prime in found.items()
        for word in (prime.least, *prime.others)
        if len(word) == 1
    }
    heads = {tuple(body): head for body, head in (rule.split(">") for rule in rules.split())}
    system = ReductionSystem(heads, (tuple(axiom),), morphism)
    return Canonical(system, {Nonterminal("S"): (tuple(axiom),)}, found)


ANCBN, LETTERS = Grammar.from_text("S -> a S b | c"), {"a": "_cb a", "b": "ac_ b", "c": "_ c"}
RIGHT = certificate("acb>c", "c", **LETTERS)
TWO = Grammar.from_text("S -> a b | c d")
TWO_LETTERS = {"a": "_b a", "b": "a_ b", "c": "_d c", "d": "c_ d"}


def two(text):
    return certificate("ab>E cd>E", "E", **TWO_LETTERS, E=text)


def test_right_certificates_pass_and_are_read_back():
    for grammar, right in ((ANCBN, RIGHT), (TWO, two("_ ab cd"))):
        assert flaw(grammar, right) is None
        assert Canonical.from_data(right.to_data()) == right
    assert "[c] → [a] [c] [b]" in RIGHT.explain()
    assert "[a b] is prime" in two("_ ab cd").explain()


def with_system(**changes):
    return replace(RIGHT, system=replace(RIGHT.system, **changes))


@pytest.mark.parametrize(
    ("grammar", "planted", "reason"),
    [
        (ANCBN, with_system(k=1), "k = l = 0"),
        (ANCBN, with_system(l=1), "k = l = 0"),
        (ANCBN, with_system(morphism={**RIGHT.system.morphism, "d": ("a", "a")}), "one symbol"),
        (ANCBN, replace(RIGHT, primes={"a": RIGHT.primes["a"]}), "not the symbols"),
        (ANCBN, certificate("acb>c ac>a", "c", **LETTERS), "reduces to"),
        (Grammar.from_text("S -> a S b | c | b"), RIGHT, "does not reduce to a form of its head"),
        (ANCBN, certificate("acb>c aacbb>c", "c", **LETTERS), "holds another"),
        (ANCBN, certificate("acb>c", "c", **LETTERS | {"c": "_ acb c"}), "less than the least"),
        (ANCBN, certificate("acb>c", "c", **LETTERS | {"a": "_c a"}), "a c is not in the language"),
        (ANCBN, with_system(morphism={"d": ("a", "a"), **RIGHT.system.morphism}), "one symbol"),
        (ANCBN, with_system(morphism={"d": ("c",), **RIGHT.system.morphism}), "d is not in the"),
        (TWO, two("_ ab"), "a cut in common"),
        (TWO, certificate("ab>E cd>E", "E", E="_ ab", **TWO_LETTERS), "a cut in common"),
        (TWO, certificate("ab>E cd>E", "E", E="a_ ab cd", **TWO_LETTERS), "a a b is not in"),
        (TWO, certificate("ab>E cd>E", "E", **TWO_LETTERS | {"a": "_b e a"}, E="_ ab cd"), "less"),
        (Grammar.from_text("S -> c"), RIGHT, "a c b is not in the language"),
        (TWO, two("_ ab ad"), "does not reduce to it"),
        (TWO, two("_ aa cd"), "does not reduce to it"),
        (TWO, two("_ cd ab"), "less than the least"),
        (Grammar.from_text("S -> a b"), two("_ ab cd"), "c d is not in the language"),
        (
            ANCBN,
            certificate("acb>c bca>c", "c", **LETTERS),
            "b c a is not in the language",
        ),
        (ANCBN, certificate("acb>c", "c", **LETTERS | {"c": "_ c d"}), "d is not in the language"),
    ],
)
def test_a_planted_fault_is_caught(grammar, planted, reason):
    assert reason in flaw(grammar, planted)


def test_the_axiom_must_be_a_word():
    empty = Grammar([], [])
    assert flaw(empty, certificate("", "a", a="_b a")) == "a is not in the language"


def test_no_body_may_hold_another():
    for text, rules, wrong in (
        ("S -> a S | b", "aa>a ab>b", "aab>b"),
        ("S -> a S | b | c d", "aa>a ab>b ac>c cd>b", "acd>b"),
    ):
        primes = {"a": "_b a", "b": "_ b"} | ({"c": "_d c", "d": "c_ d"} if "c" in text else {})
        grammar = Grammar.from_text(text)
        assert flaw(grammar, certificate(rules, "b", **primes)) is None
        assert "holds another" in flaw(grammar, certificate(f"{rules} {wrong}", "b", **primes))


def test_too_much_work_is_a_limit_and_no_flaw(monkeypatch):
    monkeypatch.setattr(reduction_system, "MAX_STEPS", 5)
    with pytest.raises(LimitError, match="too large"):
        flaw(ANCBN, RIGHT)


@pytest.mark.parametrize(
    ("body", "held", "context"), [("fab", "fX", "f_"), ("abf", "Xf", "_f")], ids=["end", "start"]
)
def test_a_body_may_not_even_start_or_end_with_another(body, held, context):
    words = [held.replace("X", each) for each in ("ab", "cd")] + ["gh"]
    grammar = Grammar.from_text("S -> " + " | ".join(map(" ".join, words)))
    primes = {x: f"{next(w for w in words if x in w).replace(x, '_')} {x}" for x in "abcdfgh"}
    primes |= {"X": f"{context} ab cd", "Y": f"_ gh {body}"}
    rules = f"ab>X cd>X {held}>Y gh>Y"
    assert flaw(grammar, certificate(rules, "Y", **primes)) is None
    assert "holds another" in flaw(grammar, certificate(f"{body}>Y {rules}", "Y", **primes))


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("", False),
        ("c", True),
        ("ab", False),
        ("ab ac", False),
        ("abc abd cd", True),
        ("cd abc abd", True),
        ("acbd cd", False),
        ("ab cd", True),
    ],
)
def test_words_show_a_prime_unless_one_class_starts_them_all(words, expected):
    system = replace(RIGHT.system, morphism={x: (x,) for x in "abcd"})
    assert share_no_cut(system, list(map(tuple, words.split())), steps()) == expected


def test_the_forms_of_every_nonterminal_are_read_back():
    right = replace(RIGHT, forms={**RIGHT.forms, Nonterminal("A"): (("a",),)})
    assert Canonical.from_data(right.to_data()) == right
