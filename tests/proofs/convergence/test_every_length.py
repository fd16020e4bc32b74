"""Proofs of convergence and of unique primes, and failures from beyond the window."""

import json
import pickle
from contextlib import suppress
from copy import deepcopy
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings, strategies as st

from distlearn import Grammar, InputError, LetterCounts, WordList, isomorphism, learn
from distlearn.catalogue import find_target
from distlearn.spec import kl_substitutable, substitutable
from distlearn.work import Budget
from distlearn_proofs import Failure, Fault, check_converges, check_unique_primes, verify
from distlearn_proofs.certificates.hypothesis import components

ANCBN, POSITIVE = Grammar.from_text("S -> a S b | c"), Grammar.from_text("S -> a S b | a c b")
MIRROR = Grammar.from_text("S -> a S x | b S x x | c")
SEVEN, EQUAL = (find_target(name).grammar for name in ("seventeen-primes", "equal-counts"))
STAR = Grammar.from_text("S -> a S | ε")


def words(text):
    return tuple(map(tuple, text.split()))


@pytest.mark.parametrize("learner", ["substitutable", "kl-substitutable", "strong"])
@pytest.mark.parametrize(
    "target",
    [ANCBN, EQUAL, STAR, WordList(["ab", "cb"]), WordList([()]), WordList([])],
    ids=["ancbn", "equal counts", "a*", "two words", "ε", "empty"],
)
def test_a_proof_needs_no_window_and_is_verified(target, learner):
    verdict = check_converges(target, 0, learner)
    assert (verdict.outcome, verdict.method) == ("proved", "induction")
    answer = verify(verdict)
    assert (answer.stands, answer.trusts) == (True, ())
    assert "check lemmas" in verdict.certificate.explain()
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def test_a_sample_that_is_not_the_learners_own():
    # These two words only ever add two a's at a time.
    assert check_converges(ANCBN, 0, sample=["c", "aacbb"]).witness.word == tuple("acb")
    for learner in ("substitutable", "strong"):
        verdict = check_converges(ANCBN, 0, learner, sample=["acb", "aacbb"])
        assert (verdict.outcome, verify(verdict).stands) == ("proved", True)
    anbn = find_target("anbn").grammar
    assert check_converges(anbn, 0, "kl-substitutable", sample=["ab", "aabb"]).outcome == "proved"


def test_a_large_sample_is_proved_by_its_shortest_words():
    sample = list(find_target("marked-palindromes").grammar.words(13))
    proof = check_converges(find_target("marked-palindromes").grammar, 0, sample=sample).certificate
    assert set(proof.sample) < set(sample)


def test_a_failure_beyond_the_window():
    verdict = check_converges(POSITIVE, 3)
    assert "may not be the shortest" in verdict.reason
    assert verdict.witness.word in substitutable.build(set(verdict.witness.sample))
    assert verdict.witness.word not in POSITIVE
    gap = check_converges(
        Grammar.from_text(f"S -> a S b | c | {'d ' * 30}"), 5, sample=["c", "acb"]
    )
    assert gap.witness == Failure(words("c acb"), ("d",) * 30, Fault.MISSING_WORD)
    assert verify(verdict)
    assert verify(gap)


def test_a_failure_within_the_window_is_the_least():
    assert check_converges(POSITIVE, 9) == check_converges(POSITIVE, 9, engine="enumerate")


def test_the_strong_learner_has_not_settled():
    target = find_target("infinitely-many-primes").grammar
    verdict = check_converges(target, 1, "strong")
    failure = verdict.witness
    assert (failure.fault, failure.word in target) == (Fault.UNSETTLED, True)
    before, after = (
        learn([*failure.sample, *more], "strong", literal=True) for more in ([], [failure.word])
    )
    assert isomorphism(before, after) is None
    assert verify(verdict)
    data = json.loads(verdict.to_json())
    for word, reason in ((failure.sample[0], "is settled"), (("x",), "not in the language")):
        data["witness"]["word"] = list(word)
        assert reason in verify(json.dumps(data)).reason


def test_unique_primes_names_what_it_rests_on():
    listed, endless = check_unique_primes(EQUAL), check_unique_primes(MIRROR)
    assert (listed.factorisation.primes, listed.reason) == (words("a b ab"), None)
    assert (endless.outcome, endless.factorisation) == ("proved", None)
    assert "Lemma 11" in endless.reason
    assert "Lemma 11" in verify(endless).explanation
    assert "[a b] is prime" in verify(listed).explanation
    assert "semigroup" in check_unique_primes(STAR).trusts
    assert check_unique_primes(LetterCounts.from_text("a = b")).outcome == "proved"


@given(
    st.sets(st.text("ab", max_size=4).map(tuple), max_size=4), st.integers(0, 2), st.integers(0, 2)
)
def test_the_checkers_components_are_the_specifications(sample, k, l):
    least = components(sample, k, l, Budget(10**6))
    expected = substitutable.substitution_classes(sample, kl_substitutable.kl_joined(sample, k, l))
    assert {frozenset(u for u in least if least[u] == name) for name in least.values()} == expected


CASES = {
    "weak": lambda: check_converges(ANCBN, 0),
    "k,l": lambda: check_converges(POSITIVE, 0, "kl-substitutable"),
    "strong": lambda: check_converges(ANCBN, 0, "strong"),
    "seven": lambda: check_converges(SEVEN, 0, "strong"),
    "seven, weak": lambda: check_converges(SEVEN, 0),
    "star": lambda: check_converges(STAR, 0, "strong"),
    "primes": lambda: check_unique_primes(ANCBN),
}


@cache
def _text(name):
    return CASES[name]().to_json()


def saved(name):
    return json.loads(_text(name))


def with_sample(text):
    listed = list(map(list, words(text)))
    return {"claim.options.sample": listed, "certificate.sample": listed}


def changed(data, changes):
    for path, value in changes.items():
        *keys, last = path.split(".")
        inner = data
        for key in keys:
            inner = inner[key]
        inner[last] = value() if callable(value) else value
    return json.dumps(data)


def part(name, *keys):
    def get():
        data = saved(name)
        for key in keys:
            data = data[key]
        return data

    return get


@pytest.mark.parametrize(
    ("name", "changes", "reason"),
    [
        ("weak", {"claim.options.learner": "local"}, "does not cover"),
        ("weak", {"claim.options.settings": {"k": 1}}, "does not cover"),
        ("weak", {"claim.options.published": True}, "option published"),
        ("weak", {"claim.options.sample": None}, "lacks a word"),
        ("weak", {"claim.options.sample": [["c"]]}, "lacks a word"),
        ("weak", with_sample("c acb ab"), "a b is not in the language"),
        ("weak", with_sample("c"), "does not come from a substring"),
        ("weak", {"certificate.cuts": [[["a"], [], ["c"]]]}, "does not come from a substring"),
        ("weak", {"certificate.cuts": []}, ""),
        ("weak", with_sample("acb"), ""),
        ("weak", {"claim.options.learner": "kl-substitutable"}, ""),
        ("weak", {"claim.options.learner": "strong"}, "needs the list of primes"),
        ("weak", {"certificate.substitutable.rules": []}, "not live"),
        ("k,l", {"claim.options.learner": "substitutable"}, "claims less"),
        ("k,l", {"claim.options.settings": {"k": 0, "l": 0}}, "claims less"),
        ("k,l", {"claim.options.settings": {"k": 2}}, ""),
        ("strong", {"claim.options.learner": "substitutable"}, "only the strong"),
        ("strong", {"certificate.canonical.rules": []}, "not live"),
        ("strong", with_sample("c"), "does not show [a] to be prime"),
        ("seven", with_sample("syp sefg tpb thij mmypb"), "does not show [t p]"),
        ("seven, weak", {"certificate.by_system": True}, "no reduction system"),
        ("star", with_sample("a aa"), "lacks ε"),
        ("star", {"certificate.canonical": None}, "needs the list of primes"),
        ("primes", {"claim.operands": part("k,l", "claim", "operands")}, ""),
        (
            "primes",
            {"certificate.canonical": part("star", "certificate", "canonical")},
            "has no form",
        ),
    ],
)
def test_a_planted_fault_is_caught(name, changes, reason):
    answer = verify(changed(saved(name), changes))
    assert answer.standing == "rejected"
    assert reason in answer.reason


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("weak", {"claim.options.settings": {"literal": True}}),
        ("seven, weak", {}),
        ("star", {}),
    ],
)
def test_a_saved_proof_stands(name, changes):
    assert verify(changed(saved(name), changes)).standing == "verified"


def test_a_sample_can_show_each_prime_and_lack_a_rule():
    target = Grammar.from_text("S -> a S b | b a | c")
    data = json.loads(check_converges(target, 0, "strong").to_json())
    # The rule [c] → [a] [c] [b] needs the class of cb.
    assert "in the class [c b]" in verify(changed(data, with_sample("c ba"))).reason


def test_a_certificate_must_hold_a_proof_of_substitutability():
    with pytest.raises(InputError, match="no proof of substitutability"):
        verify(changed(saved("weak"), {"certificate.substitutable": {"kind": "primes"}}))


def places(data):
    found = [(data, key) for key in data]
    for container, key in found:
        if isinstance(value := container[key], dict | list):
            found += [(value, k) for k in (value if isinstance(value, dict) else range(len(value)))]
    return found


@settings(max_examples=settings().max_examples // 2)
@given(st.randoms(use_true_random=True))
def test_no_damaged_certificate_proves_a_false_claim(random):
    name, false_claim = random.choice(
        [
            ("weak", with_sample("c aacbb")),
            ("weak", with_sample("acb aaacbbb")),
            ("weak", {"claim.operands": part("k,l", "claim", "operands")} | with_sample("acb")),
            ("k,l", {"claim.options.learner": "substitutable"}),
            ("strong", with_sample("acb aaacbbb")),
            ("star", with_sample("a aa")),
        ]
    )
    data = json.loads(changed(saved(name), false_claim))
    for _ in range(random.randint(0, 3)):
        container, key = random.choice(places(data["certificate"]))
        others = places(saved(random.choice([name, "strong", "k,l"]))["certificate"])
        alike = [c[k] for c, k in others if type(c[k]) is type(container[key])]
        if isinstance(container, list) and random.random() < 0.3:
            del container[key]
        else:
            container[key] = deepcopy(random.choice([*alike, None]))
    with suppress(InputError):
        assert not verify(json.dumps(data))


@pytest.mark.deep
@pytest.mark.parametrize("learner", ["substitutable", "kl-substitutable", "strong"])
@pytest.mark.parametrize(
    ("text", "up_to"), [("S -> a S b | c", 9), ("S -> a S a | b S b | c", 5), ("S -> a S | b", 5)]
)
def test_every_small_sample_is_decided_as_the_learner_behaves(text, up_to, learner):
    target = Grammar.from_text(text)
    window, expected = list(target.words(up_to)), list(target.words(13))
    best = learn(window, learner)
    for sample in (each for size in range(5) for each in combinations(window, size)):
        learned = learn(sample, learner, literal=True)
        is_right = list(learned.words(13)) == expected
        is_right &= learner != "strong" or isomorphism(learned, best) is not None
        verdict = check_converges(target, 0, learner, sample=sample)
        assert verdict.outcome == ("proved" if is_right else "refuted"), sample
