import json
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

import pytest
from hypothesis import given, strategies as st

from distlearn import Automaton, Grammar, InputError, Nonterminal, Rule, Tree
from distlearn.progress import silent
from distlearn.work import Budget
from distlearn_proofs import Ambiguity, check_unambiguous, verify
from distlearn_proofs.certificates.ambiguity import approximation, lr, noncanonical, trees
from distlearn_proofs.certificates.ambiguity.items import rooted
from distlearn_proofs.certificates.ambiguity.lookahead import Parser
from distlearn_proofs.certificates.ambiguity.walks import Pair, Walks
from distlearn_proofs.certificates.ambiguity.weights import Weighting
from distlearn_proofs.checks.grammars.ambiguity import proving, supersets, tables
from distlearn_proofs.checks.grammars.ambiguity.refuting import find_ambiguity
from distlearn_proofs.verdicts.verdict import ReplayError
from distlearn_properties.strategies import grammars

S, A, B = map(Nonterminal, "SAB")


def read(text):
    return Grammar.from_text(text.replace("; ", "\n"))


def doubling(last, top="", depth=29):
    return read(top + "".join(f"N{n} -> N{n + 1} N{n + 1}; " for n in range(depth)) + last)


def nested(middle, depth):
    return "a " * depth + middle + " b" * depth


def budget():
    return Budget(100_000)


PALINDROMES = read("S -> a S a | b S b | a | b | ε")
TWO_RATIOS = read("S -> A | B; A -> a A b | a b; B -> a B b b | a b b")
ARITHMETIC = read("E -> E '+' T | T; T -> T '*' F | F; F -> '(' E ')' | x")
SHALLOW = " | ".join(nested("c", depth) for depth in range(20))
SMALL = grammars(max_nonterminals=3, max_rules=6, max_body=3)
METHODS = {
    "LALR(1)": (partial(tables.lr_table, k=1, is_mirrored=False, merges=True), lr.flaw),
    "mirror": (partial(tables.lr_table, k=2, is_mirrored=True, merges=False), lr.flaw),
    "approximation": (partial(supersets.approximation, unfoldings=1), approximation.flaw),
    "noncanonical": (partial(tables.reachable_pairs, depth=2), noncanonical.flaw),
}


def found_by(method, grammar):
    with budget() as steps:
        return METHODS[method][0](grammar, steps)
    return None


def is_ambiguous_up_to(grammar, bound):
    return any(grammar.count_trees(word) > 1 for word in islice(grammar.words(bound), 60))


@pytest.mark.parametrize(
    ("grammar", "said"),
    [
        (ARITHMETIC, "the grammar is LR(1)"),
        (read("S -> a S b S | ε"), "the grammar is LR(1)"),
        (read("S -> a S x | b S x x | c"), "the grammar is LR(1)"),
        (read("E -> '(' E '+' E ')' | '(' E '*' E ')' | x | y"), "the grammar is LR(1)"),
        (read("S -> a a S b b b | c"), "the grammar is LR(1)"),
        (read("S -> A B; A -> a A b | a b; B -> c B d | c d"), "the grammar is LR(1)"),
        (read(f"S -> A | B; A -> {nested('A', 11)} | c; B -> {nested('B', 13)} | d"), "LR(1)"),
        (read(f"S -> {SHALLOW} | {nested('T', 21)}; T -> a T b | c"), "the grammar is LR(1)"),
        (read("S -> a S | b | U; U -> U; V -> V | a"), "the grammar is LR(1)"),
        (read("S -> A b | B c; A -> a | A a; B -> a | B a"), "mirror image is LR(1)"),
        (doubling("N29 -> a | b"), "the grammar is LR(1)"),
        (PALINDROMES, "regular supersets show"),
        (read("S -> A | B; A -> a A a | b A b | ε; B -> a B a | b B b | a | b"), "supersets show"),
        (TWO_RATIOS, "counts of letters"),
        (read("S -> C B A a | b a; A -> b | B b c; B -> a C b b S; C -> a S S | b B"), "pairs"),
    ],
)
def test_proofs_are_found_and_verify(grammar, said):
    verdict = check_unambiguous(grammar, 3)
    assert (verdict.outcome, said in str(verdict.certificate)) == ("proved", True)
    assert verify(verdict.to_json())
    data = verdict.certificate.to_data()
    assert data == json.loads(json.dumps(data))
    assert type(verdict.certificate).from_data(data) == verdict.certificate
    assert verdict.certificate.explain().count("\n") > 2


def test_the_textbook_grammars_between_the_kinds_of_table():
    def has_table(text, k, merges):
        table = tables.lr_table(read(text), budget(), k=k, is_mirrored=False, merges=merges)
        return table is not None and lr.flaw(read(text), table) is None

    not_lalr = "S -> a A d | b B d | a B e | b A e; A -> c; B -> c"
    assert [has_table(not_lalr, 1, merges) for merges in (True, False)] == [False, True]
    two_ahead = "S -> A b c | B b d; A -> a; B -> a"
    assert [has_table(two_ahead, k, False) for k in (1, 2)] == [False, True]


@pytest.mark.parametrize("method", METHODS)
def test_several_start_symbols_must_share_no_word(method):
    apart, sharing = (
        Grammar([A, B], read(f"A -> a A b | c; B -> a B b | {middle}").rules) for middle in "dc"
    )
    proof, flaw = found_by(method, apart), METHODS[method][1]
    assert flaw(apart, proof) is None
    assert found_by(method, sharing) is None
    assert flaw(sharing, found_by(method, Grammar([A], sharing.rules))) is not None


@given(SMALL, SMALL)
def test_no_method_contradicts_brute_force(grammar, other):
    witness = find_ambiguity(grammar, 300, silent)
    if witness is not None:
        assert trees.flaw(grammar, witness) is None
        assert grammar.count_trees(witness.word) > 1
    larger = Grammar(grammar.starts, [*grammar.rules, *other.rules[:1]])
    for method, (_, flaw) in METHODS.items():
        if (proof := found_by(method, grammar)) is not None:
            assert flaw(grammar, proof) is None
            assert witness is None
            assert not is_ambiguous_up_to(grammar, 5)
            assert flaw(larger, proof) is not None or not is_ambiguous_up_to(larger, 5)


def test_a_false_certificate_is_never_returned(monkeypatch):
    table = found_by("LALR(1)", ARITHMETIC)
    monkeypatch.setattr(proving, "lr_table", lambda *_, **__: table)
    with pytest.raises(ReplayError):
        check_unambiguous(read("S -> S S | a"), 1)


def test_counting_says_what_it_trusts(monkeypatch):
    monkeypatch.setattr(proving, "_attempt", lambda *_: None)
    verdict = check_unambiguous(read("S -> a | b b b"), 1)
    assert (verdict.method, "minimal automaton" in verdict.trusts) == ("counting", True)


AMBIGUOUS = ["S -> S S | a", "S -> A | B; A -> a; B -> a", "S -> S | a", "S -> a S | a S b | c"]


def forged_table(grammar):
    """Each forgery is what a search would give if it overlooked the fault."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Parser, "conflict", lambda *_: None)
        return found_by("LALR(1)", grammar)


def forged_pairs(grammar):
    successors = Walks.successors
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Walks, "successors", lambda *given: filter(None, successors(*given)))
        return found_by("noncanonical", grammar)


def forged_supersets(grammar):
    useful = [rule for rule in rooted(grammar) if rule.head.name]
    return approximation.Approximation(supersets._supersets(useful, 0, budget()))


@pytest.mark.parametrize("grammar", list(map(read, AMBIGUOUS)))
def test_a_complete_certificate_of_an_ambiguous_grammar_shows_its_fault(grammar):
    assert "conflict" in lr.flaw(grammar, forged_table(grammar))
    assert "both walks can end" in noncanonical.flaw(grammar, forged_pairs(grammar))
    assert " may " in approximation.flaw(grammar, forged_supersets(grammar))


@pytest.mark.parametrize("forge", [forged_table, forged_pairs, forged_supersets])
@given(text=st.sampled_from(AMBIGUOUS), random=st.randoms(use_true_random=False))
def test_no_damage_makes_a_false_claim_verify(forge, text, random):
    forged = forge(grammar := read(text))
    data = forged.to_data()
    for _ in range(random.randint(1, 2)):
        holders = [data]
        for each in holders:
            parts = each.values() if isinstance(each, dict) else each
            holders += [part for part in parts if part and isinstance(part, dict | list)]
        holder = random.choice(holders)
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if random.random() < 0.6:
            del holder[key]
        else:
            holder[key] = random.choice([0, 1, 2, -1, 10**400, True, False, "a", "S", "", [], None])
    module = {forged_table: lr, forged_pairs: noncanonical}.get(forge, approximation)
    with suppress(InputError), pytest.MonkeyPatch.context() as patch, Budget(20_000) as steps:
        patch.setattr(module, "steps", lambda _: steps)
        assert module.flaw(grammar, type(forged).from_data(data)) is not None


def test_a_table_needs_every_item_lookahead_and_successor():
    table = found_by("LALR(1)", ARITHMETIC)

    def flaw(number, **changes):
        states = list(table.states)
        states[number] = states[number]._replace(**changes)
        return lr.flaw(ARITHMETIC, replace(table, states=tuple(states)))

    with pytest.raises(InputError, match="at most 8"):
        lr.LrTable.from_data({**table.to_data(), "k": 9})
    assert "state 0 lacks" in lr.flaw(ARITHMETIC, replace(table, states=()))
    for number, (kernel, goto) in enumerate(table.states):
        for item, after in kernel.items():
            assert flaw(number, kernel={i: s for i, s in kernel.items() if i != item})
            assert all(flaw(number, kernel={**kernel, item: after - {word}}) for word in after)
        for symbol, target in goto.items():
            assert "loses" in flaw(number, goto={s: n for s, n in goto.items() if s != symbol})
            for wrong in (0, len(table.states), target - len(table.states)):
                assert "loses" in flaw(number, goto={**goto, symbol: wrong})


def test_the_noncanonical_test_needs_every_pair():
    grammar = read("S -> a S b | c | A d; A -> e | ε")
    proof = found_by("noncanonical", grammar)
    for pair in proof.pairs:
        fewer = tuple(each for each in proof.pairs if each != pair)
        assert "is missing" in noncanonical.flaw(grammar, replace(proof, pairs=fewer))
    empty = replace(proof, pairs=(Pair((), (), True), *proof.pairs))
    assert "at least one item" in noncanonical.flaw(grammar, empty)


@pytest.mark.parametrize("text", ["S -> a A; A -> B | ε; B -> ε", "S -> A A; A -> a | ε"])
def test_the_noncanonical_test_sees_subtrees_for_the_empty_word(text):
    proof = found_by("noncanonical", read("S -> a"))
    assert "subtrees for ε" in noncanonical.flaw(read(text), proof)


def test_supersets_and_bounds_must_hold_every_rule():
    proof = found_by("approximation", TWO_RATIOS)

    def flaw(**changes):
        return approximation.flaw(TWO_RATIOS, replace(proof, **changes))

    assert "no superset" in flaw(supersets={S: proof.supersets[S]})
    just_ab = Automaton(0, [(0, "a", 1), (1, "b", 2)], [2])
    never = Automaton(0, [(0, "a", 0), (0, "b", 0)], [])
    for small in (just_ab, never):
        assert "head's superset" in flaw(supersets={**proof.supersets, A: small})
    assert "share a word" in flaw(weightings=())
    weights = {"a": 1, "b": -1}
    assert flaw(weightings=(Weighting(weights, {A: 0}, {B: -1}),)) is None
    assert "share a word" in flaw(weightings=(Weighting(weights, {A: 0}, {B: 0}),))
    for least, most in [({A: 1}, {}), ({}, {B: -2}), ({S: -9}, {}), ({}, {S: 9})]:
        assert "head's bounds" in flaw(weightings=(Weighting(weights, least, most),))


def test_a_cut_can_move_over_an_empty_part():
    grammar = read("S -> A A; A -> a | ε")
    assert "two ways" in approximation.flaw(grammar, forged_supersets(grammar))


def test_twice_as_many_a_has_two_trees_for_the_empty_word():
    grammar = read("S -> S S | a S a S b | a S b S a | b S a S a | ε")
    assert check_unambiguous(grammar).witness.word == ()


def test_a_witness_beyond_the_window_says_that_it_may_not_be_the_shortest():
    # Both branches have aⁿcbⁿ when 3 and 5 divide n, so the least such word has 31 tokens.
    grammar = read(
        "S -> A | B; A -> a a a A b b b | a a a c b b b; "
        "B -> a a a a a B b b b b b | a a a a a c b b b b b"
    )
    beyond, within = check_unambiguous(grammar, 12), check_unambiguous(grammar, 31)
    assert "may not be the shortest" in beyond.reason
    assert (beyond.bound, grammar.count_trees(beyond.witness.word)) == (len(beyond.witness.word), 2)
    assert verify(beyond.to_json())
    assert (within.witness.word, within.reason) == (tuple("a" * 15 + "c" + "b" * 15), None)
    assert check_unambiguous(grammar, 12, engine="enumerate").outcome == "holds"


@pytest.mark.parametrize(
    ("grammar", "has_stubs"),
    [
        (doubling("N21 -> a | ε", depth=21), False),
        (doubling("N29 -> a", "S -> N0 T; T -> T T | b; "), False),
        (doubling("N29 -> a", "S -> N0 | T; T -> N0 | '<N0>'; "), True),
        (doubling("N29 -> a", "S -> S S | N0; "), True),
        (doubling("N29 -> ε", "S -> N0 | ε; "), True),
    ],
)
def test_huge_words_and_trees_are_not_written_out(grammar, has_stubs):
    verdict = check_unambiguous(grammar)
    assert (bool(verdict.witness.stubs), len(str(verdict)) < 1000) == (has_stubs, True)
    assert verify(verdict.to_json())


def test_a_witness_among_many_rules_with_their_own_keywords():
    keywords = " | ".join(f"key{n} S" for n in range(30))
    grammar = read(f"S -> {keywords} | A + A; A -> x | y A + A | y A")
    witness = find_ambiguity(grammar, 100, silent)
    assert trees.flaw(grammar, witness) is None
    assert grammar.count_trees(witness.word) > 1


def test_each_condition_on_two_trees():
    grammar = read("S -> A | B | b; A -> a; B -> c | C; C -> ε; U -> a | A")
    to_a, to_b, a, c = Rule(S, (A,)), Rule(S, (B,)), Rule(A, ("a",)), Rule(B, ("c",))
    useless = Nonterminal("U")

    def flaw(first, second, *stubs):
        return trees.flaw(grammar, Ambiguity(Tree(first), Tree(second), stubs))

    assert "no derivation" in flaw((to_a, a), (to_b, Rule(B, ("a",))))
    assert "no derivation" in flaw((Rule(useless, ("a",)),), (Rule(useless, (A,)), a))
    assert "different words" in flaw((to_a, a), (to_b, c))
    assert "different roots" in flaw((to_a, a), (a,))
    assert "do not differ" in flaw((to_a, a), (to_a, a))
    empty_a, empty_b, empty_c = Rule(A, ()), Rule(B, ()), Rule(Nonterminal("C"), ())
    by_c = (to_b, Rule(B, (empty_c.head,)), empty_c)
    assert "do not differ" in flaw((to_b, empty_b), by_c, empty_b)
    assert "no subtree" in flaw((to_a, empty_a), by_c, empty_a)
    assert "no subtree" in flaw((to_a, a), (to_b, Rule(B, ("a",))), Rule(B, ("a",)))
    for_a, for_b = Rule(A, ("x",)), Rule(B, ("x",))
    assert "no subtree" in flaw((to_a, for_a), (to_b, for_b), for_a, for_b)
    assert "no subtree" in flaw((to_a, a), (to_b, Rule(B, (A,)), a), Rule(B, (A,)))
    data = check_unambiguous(read("S -> S S | a"), 3).witness.to_data()
    with pytest.raises(InputError, match="word"):
        Ambiguity.from_data({**data, "word": ["a"]})
