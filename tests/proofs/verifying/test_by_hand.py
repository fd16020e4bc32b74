"""Witnesses written by hand. Each forgery breaks just one condition of its replay."""

from functools import partial
from itertools import combinations, product
from random import Random

import pytest

from distlearn import Grammar, InputError, Nonterminal, Rule, TreeGrammar, WordList
from distlearn_proofs import verify
from distlearn_proofs.certificates.obligation import Obligation
from distlearn_proofs.certificates.witnesses.descriptions import UNDESCRIBED

from .saved_cases import ALIKE, ANCBN, by_hand, language, rules, words


@pytest.fixture(autouse=True)
def _few_steps(monkeypatch):
    monkeypatch.setattr("distlearn_proofs.certificates.obligation.MAX_STEPS", 10_000)


def flaw(check, operands, witness, **options):
    """None if the witness stands."""
    answer = verify(by_hand("refuted", check, operands, witness, **options))
    assert answer.standing != "unverifiable"
    return answer.reason


def listing(text):
    return {"language": WordList(words(text))}


@pytest.mark.parametrize(("u", "v", "after"), ["abc", "bad"])
def test_the_nonterminal_derives_both_strings(u, v, after):
    witness = {"nonterminal": "A", "u": [u], "v": [v], "separating": [[], [after]]}
    assert "derives both" in flaw(
        "congruential", {"grammar": language("S -> A c | b d; A -> a")}, witness
    )


def test_a_reduction_keeps_what_follows_its_head():
    def reduced_to(grammar, rule, second):
        witness = {"root": "S", "rule": rules(rule)[0], "position": 0}
        return flaw("nts", {"grammar": grammar}, witness | {"reduced": [{"n": "S"}, second]})

    assert reduced_to(language("S -> a S | a"), "S -> a", {"n": "S"}) is None
    assert reduced_to(ANCBN, "S -> c", {"t": "b"}) == "S does not derive 'c' 'b'"


def fewest_members(check, is_strong, own, members):
    """The size of the least set that describes `own`, by the definition. 4 stands for any more."""
    cuts = [(w, i, j) for w in members for j in range(len(w) + 1) for i in range(j + 1)]
    strings, contexts = {w[i:j] for w, i, j in cuts}, {(w[:i], w[j:]) for w, i, j in cuts}

    def accepted(some):
        return {u for u in strings if all(left + u + right in members for left, right in some)}

    def closed(some):
        return accepted([c for c in contexts if all(c[0] + u + c[1] in members for u in some)])

    wanted = own if is_strong else closed(own)
    describe, pool = (closed, strings) if check == "finite-kernel" else (accepted, contexts)
    sizes = (n for n in (1, 2, 3) if wanted in map(describe, combinations(pool, n)))
    return next(sizes, 4)


def small_finite_grammars():
    """S puts the words of A in contexts, and T has further words."""
    s, t, a = map(Nonterminal, "STA")
    parts, sides = ["", "a", "b", "c"], [("", "x"), ("y", ""), ("", "")]
    for random in map(Random, range(24)):
        own, around = set(random.sample(parts, random.randint(1, 2))), sides[: random.randint(1, 2)]
        others = [left + u + right for u, (left, right) in product(parts, sides)]
        others = random.sample(others, random.randint(1, 5))
        marks = list(zip(sorted(own), "pq", strict=False))
        others += [u + mark for u, mark in marks[: random.randint(0, 2)]]
        given = [Rule(s, (*left, a, *right)) for left, right in around]
        given += [Rule(head, (*w,)) for head, some in ((t, others), (a, sorted(own))) for w in some]
        members = {left + u + right for u in own for left, right in around}.union(others)
        yield Grammar([s, t], given), own, members


@pytest.mark.parametrize("check", ["finite-kernel", "finite-context"])
@pytest.mark.parametrize("is_strong", [False, True])
def test_a_nonterminal_is_undescribed_just_if_the_definition_says_so(check, is_strong):
    witness, sizes = UNDESCRIBED.read({"nonterminal": "A"}), set()
    for grammar, own, members in small_finite_grammars():
        sizes.add(fewest := fewest_members(check, is_strong, own, members))
        for k in (1, 2):
            claim = Obligation(check, {"grammar": grammar}, {"k": k, "strong": is_strong})
            assert (UNDESCRIBED.flaw(claim, witness) is None) == (k < fewest)
    assert sizes >= {1, 2}


def test_growth_needs_the_weights_of_a_whole_component():
    model = {"model": language("S -> A A [1]; A -> S S [0.5] | 'a' [0.5]")}
    assert flaw("consistent", model, {"weights": {"S": "1", "A": "1"}}) is None
    for witness in ({"weights": {"S": "1"}}, {"weights": {"A": "1"}}, {}):
        assert "does not make" in flaw("consistent", model, witness)


def closeness(arcs, states, mu):
    automaton = language(f"automaton; start 0; {arcs}")
    return flaw("distinguishable", {"automaton": automaton, "mu": mu}, {"states": states})


@pytest.mark.parametrize("states", [[1, 2], [2, 1]])
@pytest.mark.parametrize("token", "az")
def test_a_suffix_counts_that_is_likely_from_just_one_state(token, states):
    """The two differ by 1/2 on the token, and by 1/4 on m and n."""
    arcs = (
        f"accept 3 [1]; 0 a 1 [1/2]; 0 b 2 [1/2]; 1 {token} 3 [1/2]; 1 m 3 [1/4]; 1 n 3 [1/4]; "
        "2 m 3 [1/2]; 2 n 3 [1/2]"
    )
    assert "differ by 1/2" in closeness(arcs, states, "1/2")
    assert closeness(arcs, states, "0.51") is None


def test_the_empty_suffix_counts():
    """On any other suffix the two differ by 1/2."""
    arcs = "accept 1 [1]; 0 a 1 [1/2]; 0 b 1 [1/2]"
    assert "differ by 1 " in closeness(arcs, [0, 1], "1")


def test_the_search_for_a_suffix_ends_on_cycles():
    arcs = "accept 1 [1/2]; 0 a 1 [1]; 1 b 2 [1/2]; 2 b 2 [1]"
    assert "differ by 1/2" in closeness(arcs, [2, 0], "1/2")
    assert flaw("distinguishable", {"automaton": ALIKE, "mu": "1/9"}, {"states": [0, 1]}) is None


@pytest.mark.parametrize(
    ("check", "text", "clashes"),
    [
        ("reversible-grammar", "S -> c A | c B; A -> a; B -> b", True),
        ("reversible-grammar", "S -> A c | B d; A -> a; B -> a", True),
        ("reversible-grammar", "S -> A c | a c; A -> b", False),
        ("reversible-grammar", "S -> a c | A c; A -> b", False),
        ("very-simple-grammar", "S -> a S | b S c | d", True),
        ("very-simple-grammar", "S -> a S | b | a", True),
        ("very-simple-grammar", "S -> a S | ε", True),
        ("very-simple-grammar", "S -> a S | b", False),
    ],
)
def test_a_witness_may_list_every_rule_and_repeat_itself(check, text, clashes):
    witness = {"starts": ["S", "S"], "rules": rules(text) * 2}
    expected = None if clashes else "these rules do not clash"
    assert flaw(check, {"grammar": language(text)}, witness) == expected


def violation(shared, other=None):
    sides = {"shared": words(shared), "other": other and words(other), "separating": [[], []]}
    return {"u": ["x"], "v": ["y"], **sides}


def test_a_local_context_may_be_just_long_enough():
    options = {"scope": "local", "k": 1, "l": 1, "padded": False}
    assert flaw("substitutable", listing("axb ayb x"), violation("a b"), **options) is None


@pytest.mark.parametrize(("k", "l"), [(2, 1), (1, 2)])
def test_only_padding_makes_up_a_short_context(k, l):
    given = partial(flaw, "substitutable", listing("axb ayb x"), violation("a b"), k=k, l=l)
    assert given(scope="local") is None
    assert "in common" in given(scope="local", padded=False)


def test_local_contexts_agree_in_each_of_their_tokens():
    operands, witness = listing("cax day x"), violation("ca ε", "da ε")
    assert flaw("substitutable", operands, witness, scope="local", k=1) is None
    assert "in common" in flaw("substitutable", operands, witness, scope="local", k=2)


def test_each_prefix_and_each_suffix_counts():
    witness = {"prefixes": words("ε a ab"), "suffixes": words("ab b ε")}
    assert flaw("regular", listing("ab"), witness, states=2) is None
    assert "only 3 states" in flaw("regular", listing("ab"), witness, states=3)


def test_two_prefixes_end_in_the_same_tokens():
    witness = {"u": list("ab"), "v": list("cab"), "shared": [], "separating": ["d"]}
    assert flaw("reversible", listing("ab cab abd"), witness, k=2) is None
    other = witness | {"v": list("cb")}
    assert "same 2 tokens" in flaw("reversible", listing("ab cb abd"), other, k=2)


@pytest.mark.parametrize("outside", ["baba", "abab"])
def test_the_ends_of_a_word_are_factors(outside):
    witness = {"inside": list("aba"), "outside": list(outside)}
    assert flaw("locally-testable", listing("aba"), witness, k=1, full=True) is None
    assert "differ" in flaw("locally-testable", listing("aba"), witness, k=2, full=True)


TREES = TreeGrammar.from_text("S -> f(S) | a")
SPLICE = {"u": ["a"], "v": ["a"], "shared": [], "completion": [], "separating": []}


@pytest.mark.parametrize(
    ("check", "strings", "witness"),
    [
        ("substitutable", {}, violation("ε ε")),
        ("congruent", {"u": ["x"], "v": ["y"]}, violation("ε ε")),
        ("regular", {}, {"prefixes": [[]], "suffixes": [[]]}),
        ("reversible", {}, SPLICE),
        ("locally-testable", {}, SPLICE),
        ("locally-testable", {}, {"inside": ["a"], "outside": ["a"]}),
    ],
)
def test_a_witness_of_words_needs_a_language_of_words(check, strings, witness):
    with pytest.raises(InputError, match="must be a language of words"):
        flaw(check, {"language": TREES, **strings}, witness)


def test_languages_of_two_kinds_are_not_compared():
    with pytest.raises(InputError, match="two kinds"):
        flaw("equivalent", {"first": ANCBN, "second": TREES}, {"word": ["c"], "only_in": "first"})
