"""Small certificates about regular languages, made by no search. Only true claims may pass."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, product
from math import inf

import pytest

from distlearn import (
    Automaton,
    Grammar,
    Labelled,
    LetterCounts,
    Nonterminal,
    WordList,
    automaton_of,
)
from distlearn.certificates.inclusion import ByLemmas
from distlearn.certificates.lemmas import Lemma, Step
from distlearn.work import Budget
from distlearn_proofs.certificates.dispatch import PROOFS, WITNESSES, checker_for, flaw_under
from distlearn_proofs.certificates.obligation import Obligation
from distlearn_proofs.certificates.regular import inside, substitutable
from distlearn_proofs.certificates.regular.acceptor import Acceptor
from distlearn_proofs.certificates.regular.balance import Balance
from distlearn_proofs.certificates.regular.covering import uncovered
from distlearn_proofs.certificates.regular.leaders import (
    FullyTestable,
    Reversible,
    StrictlyTestable,
)
from distlearn_proofs.certificates.regular.pumping import Family, NotRegular, Span
from distlearn_proofs.certificates.regular.substitutable import Substitutable
from distlearn_proofs.certificates.regular.told_apart import ToldApart
from distlearn_proofs.certificates.statements import STATEMENTS
from distlearn_proofs.certificates.variant import Variant

STEPS = 3000


@pytest.fixture(autouse=True)
def few_steps(monkeypatch):
    """A checker that runs away fails at once."""
    monkeypatch.setattr(inside, "MAX_STEPS", STEPS)


@cache
def read(text):
    return Grammar.from_text(text.replace(";", "\n"))


def dfa(text):
    """`0a1 1b0: 0` has two arcs, and accepts in state 0."""
    arcs, accepting = text.split(":")
    return Automaton("0", map(tuple, arcs.split()), accepting.split())


def word_list(text):
    return WordList([tuple(word.strip("ε")) for word in text.split()])


def claim(check, operands, **options):
    return Obligation(check, operands, {**STATEMENTS[check].defaults, **options})


def judged(obligation, evidence):
    """The flaw that `verify` finds in the saved evidence."""
    data = evidence.to_data()
    table = WITNESSES if isinstance(evidence, Balance | NotRegular) else PROOFS
    checker = checker_for(table, obligation.check, data)
    return flaw_under(checker, obligation, checker.read(data))


def flaw(check, language, evidence, **options):
    return judged(claim(check, {"language": language}, **options), evidence)


def has(found, fault):
    return found is None if fault is None else fault in (found or "")


EVEN, A_PLUS, A_STAR = dfa("0a1 1a0: 0"), dfa("0a1 1a1: 1"), dfa("0a0: 0")

# The automaton's language

SHORT = ["".join(word) for length in range(4) for word in product("ab", repeat=length)]
GRAMMARS = {
    "S -> a S | b": ("a*b", "0a0 0b1: 1"),
    "S -> S a | b": ("ba*", "0b1 1a1: 1"),
    "S -> b | S a | S b": ("b[ab]*", "0b1 1a1 1b1: 1"),
    "S -> E a S | ε; E -> ε": ("a*", "0a0: 0"),
    "S -> A B; A -> a | ε; B -> b | ε": ("a?b?", "0a1 0b2 1b2: 0 1 2"),
    "S -> A A b; A -> a | ε": ("a?a?b", "0a1 1a2 0b3 1b3 2b3: 3"),
    "S -> A b; A -> B; B -> C a; C -> b | a": ("[ab]ab", "0a1 0b1 1a2 2b3: 3"),
    "S -> T; T -> S | a T E | b; E -> ε | E E": ("a*b", "0a0 0b1: 1"),
    "S -> a S U | b; U -> U a": ("b", "0b1: 1"),
    "S -> A a | A b b; A -> B; B -> a | b": ("[ab](a|bb)", "0a1 0b1 1a3 1b2 2b3: 3"),
}


@pytest.mark.parametrize("text", GRAMMARS)
def test_both_directions_find_just_the_words_of_a_grammar(text):
    grammar, (pattern, automaton) = read(text), GRAMMARS[text]
    words = {word for word in SHORT if re.fullmatch(pattern, word)}

    def is_parsed(word):
        arcs = [(at, token, at + 1) for at, token in enumerate(word)]
        return uncovered(grammar, arcs, {len(word)}, None, Budget(STEPS)) is None

    def step(prefix, token):
        return [prefix + token] if len(prefix) < 3 else []

    assert set(filter(is_parsed, SHORT)) == words
    assert inside.end_states(grammar, "", step, Budget(STEPS)) == words
    assert flaw("regular", grammar, Acceptor(dfa(automaton))) is None


def test_a_token_may_lead_to_several_states():
    found = inside.end_states(read("S -> a"), 0, lambda *_: [1, 2], Budget(STEPS))
    assert found == {1, 2}


TWO_STARTS = Grammar([Nonterminal("A"), Nonterminal("B")], read("A -> a; B -> b").rules)


@pytest.mark.parametrize("language", [TWO_STARTS, word_list("a b"), dfa("0a1 0b2: 1 2")])
@pytest.mark.parametrize(
    ("automaton", "is_same"),
    [
        ("0a1 0b1: 1", True),
        ("0a1 0b1 0c2 1a2 2a2: 1", True),
        ("0a1: 1", False),
        ("0b1: 1", False),
        ("0a1 0b1: 0 1", False),
        ("0a1 0b1 0c1: 1", False),
        ("0a1 0b1 1c2 2a3: 1 3", False),
        ("0a1 0b2 1a2: 1 2", False),
    ],
)
def test_one_word_more_or_less_is_another_language(language, automaton, is_same):
    assert (flaw("regular", language, Acceptor(dfa(automaton))) is None) == is_same


@pytest.mark.parametrize("language", [read("S -> a | b b a"), word_list("a bba")])
def test_a_word_that_leaves_the_automaton_does_not_come_back(language):
    assert flaw("regular", language, Acceptor(dfa("0a1: 1")))
    assert flaw("regular", language, Acceptor(dfa("0a1 0b2 2b3 3a1: 1"))) is None


@pytest.mark.parametrize(
    ("text", "automaton", "depth", "fault"),
    [
        ("S -> a S b | a S | S b | c", "0a0 0c1 1b1: 1", 3, None),
        ("S -> a S b | c", "0a0 0c1 1b1: 1", 3, "not shown to derive"),
        ("S -> a S b | c", "0c1: 1", 3, "rejects a word"),
        ("S -> a b c", "0a1 1b2 2c3: 3", 2, None),
        ("S -> a b c", "0a1 1b2 2c3: 3", 1, "not shown to derive"),
        ("S -> a S", ":", None, None),
    ],
)
def test_a_depth_can_only_lose_words(text, automaton, depth, fault):
    assert has(flaw("regular", read(text), Acceptor(dfa(automaton), depth)), fault)


def test_an_inclusion_is_checked_and_so_is_its_converse():
    start, s, end = map(Nonterminal, ("Q0", "S", "Q1"))
    steps = Step(("a", end), 1, 2, ((),), 1), Step(("a",), 0, 0, (), None)
    lemmas = (
        Lemma((start,), ((s,),), 0, 1, steps),
        Lemma((end,), ((),), 0, 0, (Step((), 0, 0, (), None),)),
    )
    proof = Acceptor(dfa("0a1: 1"), 0, ByLemmas(lemmas))
    assert flaw("regular", read("S -> a E; E -> ε | U; U -> b U"), proof) is None
    assert flaw("regular", read("S -> a | b"), proof)
    assert flaw("regular", read("S -> a S"), proof)
    assert flaw("regular", read("S -> a"), replace(proof, inclusion=ByLemmas(())))
    assert flaw("regular", word_list("a"), proof) is None
    assert Substitutable.of(proof) == Substitutable(proof.automaton, 0, proof.inclusion)


def test_the_states_are_counted():
    assert flaw("regular", EVEN, Acceptor(EVEN), states=2) is None
    assert "too many" in flaw("regular", EVEN, Acceptor(EVEN), states=1)


@pytest.mark.parametrize("language", [word_list("a aa"), LetterCounts.from_text("a = b")])
@pytest.mark.parametrize(
    ("check", "kind", "options"),
    [
        ("regular", Acceptor, {}),
        ("substitutable", Substitutable, {}),
        ("reversible", Reversible, {}),
        ("locally-testable", StrictlyTestable, {}),
        ("locally-testable", FullyTestable, {"full": True}),
    ],
)
def test_a_proof_is_tied_to_its_language(check, kind, options, language):
    assert flaw(check, A_STAR, kind(A_STAR), **options) is None
    assert flaw(check, language, kind(A_STAR), **options)


# Leaders and factors


@pytest.mark.parametrize(
    ("words", "least"),
    [
        ("ab", 0),
        ("a ab", 1),
        ("ac bc bd", 1),
        ("a aa", 2),
        ("xa ya yab", 2),
        ("xac yac yad", 2),
        ("xac yac yab", 2),
        ("xabc yabc yabd", 3),
        ("xa xb yb ybc", 2),
        ("xzab yab yabc", 3),
        ("ab bab babb", 3),
    ],
)
def test_two_prefixes_that_end_alike_share_all_continuations_or_none(words, least):
    """`least` is one more than the longest common end of two prefixes that share only some."""
    language = word_list(words)
    proof = Reversible(automaton_of(language))
    for k in range(4):
        assert (flaw("reversible", language, proof, k=k) is None) == (k >= least)


@pytest.mark.parametrize(
    ("automaton", "strict", "full"),
    [
        ("0a0: 0", 1, 1),
        ("0a1 1a1: 1", 2, 1),
        ("0a1: 1", 2, 2),
        ("0a1 1a2: 2", 3, 3),
        ("0a1 1b0: 0", 2, 2),
        ("0a1 1b2 2a3: 3", 3, 3),
        ("0a1 1a2 2a2: 2", 3, 2),
        ("0a0 0b1 1a1: 1", inf, inf),
        ("0a1 0b2 1a1 2b2: 1 2", 2, 1),
        ("0a1 0e2 1b3 2b4 3b3 4b4 3d5 4c5: 5", inf, 2),
        ("0a1 1a0: 0", inf, inf),
    ],
)
def test_factors_decide_from_some_length_on(automaton, strict, full):
    language = dfa(automaton)
    for k in range(4):
        singly = flaw("locally-testable", language, StrictlyTestable(language), k=k)
        together = flaw("locally-testable", language, FullyTestable(language), k=k, full=True)
        assert (singly is None, together is None) == (k >= strict, k >= full)


# Substitutability

FINITE = [
    *("a aa", "ε a", "ab b", "a b ac", "a b ca", "ab ac db", "ab aab", "abc adc", "ab ba"),
    *("ab ac abd", "ba ca dba", "abc abd eabc", "cba dba cbae", "acb adb eacb", "abc adbc eabc"),
    *("xacb yadb", "acbx adby", "ax bx ay by", "xab xac yab"),
]


@cache
def finite(text):
    """The language, its automaton, and each part of a word with its context."""
    language = word_list(text)
    cuts = [
        (word[:i], word[i:j], word[j:])
        for word in language.members
        for i, j in combinations_with_replacement(range(len(word) + 1), 2)
    ]
    return language, Substitutable(automaton_of(language)), cuts


def is_substitutable(cuts, scope, k, l, padded, empty):
    """The definition, which is exact for a finite language."""
    contexts, joined = defaultdict(set), defaultdict(set)
    for left, part, right in cuts:
        contexts[part].add((left, right))
        if not (part or empty):
            continue
        if scope == "local":
            if padded or (len(left) >= k and len(right) >= l):
                joined[left[::-1][:k], right[:l]].add(part)
        elif len(part) >= k + l:
            joined[part[:k], part[::-1][:l], scope == "global" and (left, right)].add(part)
    return all(contexts[u] == contexts[min(parts)] for parts in joined.values() for u in parts)


@pytest.mark.parametrize(
    ("scope", "k", "l", "padded", "empty"),
    [
        *(("global", k, l, True, False) for k, l in [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)]),
        *(("local", k, l, True, False) for k, l in [(0, 0), (1, 1), (2, 1), (1, 2)]),
        *(("local", k, l, False, False) for k, l in [(1, 0), (0, 1), (1, 1)]),
        *(("local-context", k, l, True, False) for k, l in [(1, 1), (2, 1)]),
        ("global", 0, 0, True, True),
        ("local", 1, 1, True, True),
    ],
)
def test_each_variant_agrees_with_its_definition(scope, k, l, padded, empty):
    variant = Variant(scope, k, l, padded, empty)
    for text in FINITE:
        language, proof, cuts = finite(text)
        is_true = is_substitutable(cuts, scope, k, l, padded, empty)
        assert proof.proves(language, variant) == is_true, text


LOCAL = {"scope": "local", "k": 2, "l": 1}


@pytest.mark.parametrize(
    ("words", "true", "false"),
    [
        ("a aa", {"k": 2}, {}),
        ("a aa", {"l": 2}, {}),
        ("ε a", {}, {"empty": True}),
        ("ab", {}, {"scope": "local"}),
        ("ac bad", LOCAL, {**LOCAL, "empty": True}),
        ("a aa", {"scope": "local", "k": 2, "padded": False}, {"scope": "local", "k": 2}),
    ],
)
def test_each_option_of_a_claim_is_read(words, true, false):
    language, proof, _ = finite(words)
    assert flaw("substitutable", language, proof, **true) is None
    assert "move the states differently" in flaw("substitutable", language, proof, **false)


def test_a_cycle_has_finitely_many_cases():
    assert substitutable.flaw(EVEN, Variant("global", 1, 1), Acceptor(EVEN)) is None
    assert substitutable.flaw(EVEN, Variant("local", 1, 1), Acceptor(EVEN))


# The smallest automaton


def labelled(text):
    """`+aa -a` has one positive word and one negative."""
    return tuple(Labelled(tuple(each[1:]), each[0] == "+") for each in text.split())


THIRD = dfa("0a1 1a2 2a0: 0")


@pytest.mark.parametrize(
    ("automaton", "sample", "prefixes", "fault"),
    [
        (EVEN, "+ -a +aa", "ε a", None),
        (EVEN, "+aa -a", "a ε", None),
        (A_PLUS, "- +a", "ε a", None),
        (A_PLUS, "+a -", "a ε", None),
        (A_STAR, "-b", "ε", None),
        (THIRD, "-a -aa +aaa", "ε a aa", None),
        (EVEN, "+ +aa", "ε", "fewer prefixes"),
        (EVEN, "+ +aa", "a a", "fewer prefixes"),
        (EVEN, "+ -a", "ε a", "no positive word"),
        (EVEN, "+ -a", "a ε", "no positive word"),
        (EVEN, "+ +aa", "ε a", "does not tell"),
        (THIRD, "+ -a +aaa", "ε aaa a", "does not tell"),
        (THIRD, "+ -a +aaa", "a ε aaa", "does not tell"),
        (EVEN, "+a -aa +aaa", "ε a", "does not fit"),
        (EVEN, "+ -a +aa -aaaa", "ε a", "does not fit"),
        (EVEN, "-aaaa + -a +aa", "ε a", "does not fit"),
    ],
)
def test_each_state_needs_a_prefix_of_its_own(automaton, sample, prefixes, fault):
    proof = ToldApart(Acceptor(automaton), tuple(tuple(p.strip("ε")) for p in prefixes.split()))
    obligation = claim("smallest", {"language": automaton, "sample": labelled(sample)})
    assert has(judged(obligation, proof), fault)
    assert obligation.trusted == []


def test_a_certificate_cannot_replace_the_language_or_the_sample():
    sample = labelled("+ -a +aa")
    proof = ToldApart(Acceptor(EVEN), ((), ("a",)))
    for language, given, fault in (
        (dfa("0a1 1a2: 0 2"), sample, "another language"),
        (EVEN, labelled("+ +aa"), "does not tell"),
    ):
        assert fault in judged(claim("smallest", {"language": language, "sample": given}), proof)


def test_rpni_supplies_what_the_claim_leaves_out():
    proof = ToldApart(Acceptor(EVEN), ((), ("a",)))
    for language, sample in ((EVEN, None), (None, labelled("+ -a +aa"))):
        obligation = claim("smallest", {"language": language, "sample": sample})
        assert judged(obligation, proof) is None
        assert "RPNI" in obligation.trusted[-1]
    assert ToldApart.from_data(proof.to_data()) == proof


# Not regular


@pytest.mark.parametrize(
    ("text", "words", "fault"),
    [
        ("a = b", ("", "a", "b"), None),
        ("a = 2b + 1", ("a", "aa", "b"), None),
        ("a = b, c = d", ("", "a", "b"), None),
        ("a = b, c = d", ("", "c", "d"), None),
        ("a = b, a < b", ("", "a", "b"), "not a word"),
        ("a = b", ("", "az", "b"), "foreign"),
        ("a = b", ("", "a", "bz"), "foreign"),
        ("a = b, a <= 2", ("", "a", "b"), "together change"),
        ("a = b, b <= 2", ("", "a", "b"), "together change"),
        ("a = 0", ("", "a", ""), "together change"),
        ("a = 0, b = 0", ("", "b", ""), "together change"),
        ("a = b", ("", "ab", ""), "changes no"),
        ("2a != 2b + 1", ("", "a", "b"), "changes no"),
    ],
)
def test_a_balance_needs_each_of_its_premises(text, words, fault):
    assert has(flaw("regular", LetterCounts.from_text(text), Balance(*map(tuple, words))), fault)


def pumping(family, weights, *spans, depth=None, inner="S"):
    """The family is `x,u,w,v,y`. A span is a name and two states, then two limits."""
    limits = tuple(Span(Nonterminal(at[0]), int(at[1]), int(at[2]), a, b) for at, a, b in spans)
    return NotRegular(
        Nonterminal(inner), Family(*map(tuple, family.split(","))), weights, limits, depth
    )


ANCBN, ANY = "S -> a S b | c", "S -> a S b | a S | S b | c"
ACB, LEVEL = ",a,c,b,", ("S01", 0, 0)
APART = pumping(ACB, (-1, 1), LEVEL)
MORE_B = pumping(ACB, (-1, 1), ("S01", 0, inf), depth=3)
MORE_A = pumping(ACB, (1, -1), ("S01", 0, inf), depth=3)
AFTER = pumping("x,a,c,b,y", (-1, 1), ("A12", 0, 0), ("B12", 0, inf), ("S03", 0, inf), inner="A")
WRAPPED = "S -> x B y; A -> a A b | c; B -> A | "


@pytest.mark.parametrize(
    ("text", "proof"),
    [
        (ANCBN, APART),
        (ANCBN, pumping(ACB, (1, -1), ("S01", -inf, 0), ("S00", 0, inf), ("T01", 0, inf))),
        ("S -> a S b b | c", pumping(",a,c,bb,", (1, -1), LEVEL, ("S02", 1, inf))),
        ("S -> a d e S b f | c", pumping(",ade,c,bf,", (2, -2), LEVEL)),
        ("S -> a S b | S b | c", MORE_B),
        ("S -> a B | c; B -> d S b", pumping(",ad,c,b,", (-1, 1), LEVEL, ("B21", 0, 0))),
        (
            "T -> S | a a c; S -> a S b | S b | c",
            pumping(ACB, (-1, 1), ("S01", 0, inf), ("T01", 0, inf), ("T01", -2, -2), depth=3),
        ),
        ("S -> a S b | a S | c", MORE_A),
        (
            "S -> a S b | C; C -> C b | c",
            replace(MORE_B, spans=pumping(ACB, (), ("S01", 0, inf), ("C01", 0, inf)).spans),
        ),
        (WRAPPED + "B b", replace(AFTER, depth=4)),
        (WRAPPED + "a B", replace(AFTER, depth=4, weights=(1, -1))),
    ],
)
def test_a_sound_pumping_argument_passes(text, proof):
    assert flaw("regular", read(text), proof) is None


UNLIMITED = ("S01", -inf, inf)


@pytest.mark.parametrize(
    ("text", "proof", "fault"),
    [
        ("S -> S b | c", pumping(",,c,b,", (1, 0), LEVEL), "not be empty"),
        ("S -> a S | c", pumping(",a,c,,", (0, 1), LEVEL), "not be empty"),
        ("S -> a S a | ε", pumping(",a,,a,", (1, -1), ("S00", 0, 0)), "not be empty"),
        ("T -> c; S -> a S b | c", pumping(ACB, (-1, 1), LEVEL, ("T01", 0, 0)), "no start"),
        ("S -> c", APART, "does not derive both"),
        ("S -> a S b", APART, "does not derive both"),
        (ANY, pumping(ACB, (-1, 1)), "does not keep"),
        (ANY, APART, "does not keep"),
        (ANY, pumping(ACB, (-1, 1), ("S01", -inf, 0)), "does not keep"),
        (ANY, pumping(ACB, (-1, 1), ("S00", -inf, inf)), "does not keep"),
        (ANY, MORE_B, "does not keep"),
        (ANCBN, pumping(ACB, (-1, 1), ("S01", 1, inf)), "does not keep"),
        (
            "S -> a a S b b | a a S | S b b | c",
            pumping(",aa,c,bb,", (-1, 1), LEVEL),
            "does not keep",
        ),
        (f"T -> x x S; {ANY}", pumping("xx,a,c,b,", (-1, 1)), "does not keep"),
        (f"T -> x S; {ANY}", pumping("x,a,c,b,", (-1, 1), ("S12", -inf, inf)), "does not keep"),
        (
            f"T -> S y E; E -> ε; {ANY}",
            pumping(",a,c,b,y", (-1, 1), UNLIMITED, ("E00", 0, 0), ("E11", 0, 0)),
            "does not keep",
        ),
        ("S -> a S | a S b | S b | c", MORE_B, "does not keep"),
        (ANY, pumping(ACB, (-1, 1), UNLIMITED), "no loop passes"),
        (ANY, pumping(ACB, (-1, 1), LEVEL, UNLIMITED), "no loop passes"),
        (ANY, pumping(ACB, (-1, 1), UNLIMITED, LEVEL), "no loop passes"),
        (ANY, pumping(ACB, (0, 0), LEVEL), "no loop passes"),
        (ANY, pumping(ACB, (-1, -1), ("S01", -inf, 0)), "no loop passes"),
        (ANY, pumping(ACB, (0, 1), ("S01", 0, inf), depth=3), "must weigh"),
        (ANY, pumping(ACB, (-1, 1), UNLIMITED, LEVEL, depth=3), "must weigh"),
        (ANY, pumping(ACB, (-1, 1), LEVEL, UNLIMITED, depth=3), "must weigh"),
        (ANY, pumping(ACB, (-1, 1), ("S01", -inf, -1), ("S01", 0, inf), depth=3), "does not keep"),
        (ANCBN, pumping(ACB, (-1, 1), ("S01", -1, 0), depth=3), "must weigh"),
        (ANCBN, pumping(ACB, (-1, 1), LEVEL, ("S01", -2, -1), depth=3), "must weigh"),
        (ANCBN, replace(APART, depth=3), "every surplus"),
        ("S -> a S b | S b b | c", MORE_B, "every surplus"),
        ("S -> a S b | a a S | c", MORE_A, "every surplus"),
    ],
)
def test_a_pumping_argument_needs_each_of_its_premises(text, proof, fault):
    assert has(flaw("regular", read(text), proof), fault)


@pytest.mark.parametrize("weight", range(4))
def test_each_span_of_a_symbol_in_a_body_counts(weight):
    spans = ("S01", weight, weight), UNLIMITED, ("T02", weight, weight)
    proof = pumping(",a,c,b,y", (-1, 1), *spans)
    assert "does not keep" in flaw("regular", read(f"T -> S y; {ANY}"), proof)


@pytest.mark.parametrize("weight", range(4))
def test_each_path_through_a_body_counts(weight):
    spans = ("S01", weight, weight), UNLIMITED, ("T01", weight, weight)
    assert "does not keep" in flaw("regular", read(f"T -> S; {ANY}"), pumping(ACB, (-1, 1), *spans))


@pytest.mark.parametrize("starts", ["ST", "TS"])
def test_the_limits_of_each_start_symbol_count(starts):
    grammar = Grammar(map(Nonterminal, starts), read(f"{ANCBN}; T -> a T | T b | c").rules)
    proof = pumping(ACB, (-1, 1), LEVEL, ("T01", -inf, inf))
    assert "no loop passes" in flaw("regular", grammar, proof)


def test_a_saved_witness_is_read_as_it_was_written():
    proof = pumping("x,a,c,b,y", (-1, 1), ("S03", -inf, 2), ("A12", -3, inf), depth=4)
    assert NotRegular.from_data(proof.to_data()) == proof
