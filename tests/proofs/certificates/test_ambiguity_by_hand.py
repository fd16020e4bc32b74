"""Evidence about ambiguity, written by hand, and the steps by which its checkers judge it.

A capital is a nonterminal, ^ is the root, and `S>a.Sb` is an item.
"""

from dataclasses import replace

import pytest

from distlearn import Automaton, Grammar, InputError, Nonterminal, Rule, Tree
from distlearn.work import Budget
from distlearn_proofs.certificates.ambiguity import lr, trees
from distlearn_proofs.certificates.ambiguity.approximation import Approximation
from distlearn_proofs.certificates.ambiguity.bodies import Body
from distlearn_proofs.certificates.ambiguity.items import ROOT, Item, rooted
from distlearn_proofs.certificates.ambiguity.lookahead import Parser
from distlearn_proofs.certificates.ambiguity.lr import LrTable, State
from distlearn_proofs.certificates.ambiguity.noncanonical import Noncanonical
from distlearn_proofs.certificates.ambiguity.trees import Ambiguity
from distlearn_proofs.certificates.ambiguity.walks import Pair, Walks, without_empty_subtrees
from distlearn_proofs.certificates.ambiguity.weights import Weighting
from distlearn_proofs.certificates.dispatch import proof_flaw
from distlearn_proofs.certificates.obligation import Obligation


def symbol(letter):
    return ROOT if letter == "^" else Nonterminal(letter) if letter.isupper() else letter


def form(text):
    return tuple(map(symbol, text))


def rules(text):
    return [Rule(symbol(each[0]), form(each[2:])) for each in text.split()]


def grammar(text, starts="S"):
    return Grammar(form(starts), rules(text))


def item(text):
    return Item(*rules(text.replace(".", "")), text.index(".") - 2)


def words(text):
    return {tuple(each.strip("$")) for each in text.split()}


def items(*texts):
    """Each item is followed by its lookaheads. $ is the end of the word."""
    return {item(text.split()[0]): words(text.partition(" ")[2]) for text in texts}


def keyed(**values):
    return {symbol(letter): value for letter, value in values.items()}


def budget():
    return Budget(10_000)


def flaw(text, proof, starts="S"):
    claim = Obligation("unambiguous", {"grammar": grammar(text, starts)}, {})
    return proof_flaw(claim, proof.to_data())


def test_the_root_stands_above_the_useful_starts():
    given = grammar("S>aT T>bc U>U V>a", "STU")
    assert rooted(given) == rules("^>S ^>T S>aT T>bc")
    assert rooted(given, True) == rules("^>S ^>T S>Ta T>cb")


# LR tables


def parser(text, k=1):
    return Parser(rules(text), k, budget())


@pytest.mark.parametrize("order", [1, -1])
def test_the_first_tokens_of_a_form(order):
    listed = rules("^>S S>ABc A>Aa A> B>C B> C>b")[::order]
    first = Parser(listed, 2, budget()).first
    assert first(form("^"), words("$")) == words("aa ab ac bc c")
    assert first(form("B"), words("$ x yz")) == words("$ x yz b bx by")
    assert first(form("A"), words("x")) == words("x ax aa")
    assert first(form("abc"), words("x")) == words("ab")


def test_the_first_tokens_of_a_left_recursion():
    assert parser("A>Aa A>", 3).first(form("A"), words("$")) == words("$ a aa aaa")


def test_the_rest_of_a_long_form_costs_no_step_for_each_symbol():
    assert Parser([], 2, Budget(900)).first(form("a" * 1000), words("$")) == words("aa")


def test_a_closure_passes_on_lookaheads_until_none_is_new():
    closed = parser("^>S S>A S>Sx A>B A>Ay B>b").closure(items("^>.S $", "S>z.Bw $"))
    assert closed == items(
        *("^>.S $", "S>z.Bw $", "S>.A $ x", "S>.Sx $ x"),
        *("A>.B $ x y", "A>.Ay $ x y", "B>.b $ x y w"),
    )


def test_each_unfinished_item_moves_on():
    moved = parser("").successors(items("S>.aS x", "S>a.S y", "S>aS. z", "A>.a $"))
    assert moved == keyed(a=items("S>a.S x", "A>a. $"), S=items("S>aS. y"))


@pytest.mark.parametrize(
    ("state", "conflict"),
    [
        (("A>a. xx", "B>a. xx"), ("A>a.", "B>a.")),
        (("B>a.x y", "A>a. xy"), ("A>a.", "B>a.x")),
        (("C>a. zz", "A>a. xy", "B>a.xy $"), ("A>a.", "B>a.xy")),
        (("A>a. xx", "B>a. xy"), ()),
        (("A>a. xx", "B>a.x y"), ()),
        (("A>a.x xx", "B>a.x xx", "C>a. yy"), ()),
        (("A>a. xx", "B>a.E xx"), ()),
    ],
)
def test_a_conflict_needs_a_finished_item_and_a_shared_lookahead(state, conflict):
    assert parser("E>", 2).conflict(items(*state)) == (tuple(map(item, conflict)) or None)


def state(*kernel, **goto):
    return State(items(*kernel), keyed(**goto))


NESTING = LrTable(
    1,
    False,
    (
        state("^>.S $", S=1, a=2, c=3),
        state("^>S. $"),
        state("S>a.Sb $ b", S=4, a=2, c=3),
        state("S>c. $ b"),
        state("S>aS.b $ b", b=5),
        state("S>aSb. $ b"),
    ),
)


def with_state(number, new):
    return replace(NESTING, states=(*NESTING.states[:number], new, *NESTING.states[number + 1 :]))


def test_a_table_is_for_one_direction():
    mirrored = replace(NESTING, is_mirrored=True)
    assert flaw("S>aSb S>c", NESTING) is None
    assert flaw("S>bSa S>c", mirrored) is None
    assert "loses" in flaw("S>aSb S>c", mirrored)


def test_a_table_does_not_serve_for_a_larger_ambiguous_grammar():
    assert "state 0 lacks" in flaw("S>aSb S>c T>c", NESTING, "ST")
    assert "state 0 lacks" in flaw("S>aSb S>c T>c", NESTING, "TS")
    assert "state 0 loses" in flaw("S>aSb S>c S>acb", NESTING)
    assert "state 0 has a conflict" in flaw("S>aSb S>c S>A S> A>", NESTING)
    looping = with_state(1, state("^>S. $", "S>S. $"))
    assert "state 1 has a conflict" in flaw("S>aSb S>c S>S", looping)


@pytest.mark.parametrize(
    ("number", "new"),
    [
        (0, state("^>.S $", a=2, c=3)),
        (0, state("^>.S $", S=1, a=2)),
        (3, state("S>c. $")),
        (4, state("S>aS.b $ b", b=6)),
        (5, state()),
    ],
)
def test_a_table_with_a_gap(number, new):
    assert "loses" in flaw("S>aSb S>c", with_state(number, new))


def test_the_numbers_of_a_saved_table():
    data = NESTING.to_data()
    assert LrTable.from_data({**data, "k": 8}) == replace(NESTING, k=8)
    backwards = with_state(4, state("S>aS.b $ b", b=-1))
    assert "loses" in lr.flaw(grammar("S>aSb S>c"), backwards)
    for wrong in ({**data, "k": 0}, {**data, "k": 9}, {**data, "items": []}, backwards.to_data()):
        with pytest.raises(InputError):
            LrTable.from_data(wrong)


# The noncanonical test


@pytest.mark.parametrize(
    ("text", "solid"),
    [
        ("^>S S>AbB A>a A> B>c B>", "^>S S>AbB S>Ab S>bB S>b A>a B>c"),
        ("^>S S>EEaE E>", "^>S S>a"),
        ("A>a S>Ab ^>S", "A>a S>Ab ^>S"),
        ("^>S S>ab S>", "^>S S>ab"),
        ("^>S S>AA A>a A>", None),
        ("^>S S>aA A>B A> B>", None),
        ("^>S ^>T S> T>", None),
    ],
)
def test_leaving_out_subtrees_for_the_empty_word(text, solid):
    assert without_empty_subtrees(rules(text), budget()) == (solid and rules(solid))


def pair(text):
    """Two stacks, with = between twins and | between others."""
    stacks = (tuple(map(item, side.split())) for side in text.replace("=", "|").split("|"))
    return Pair(*stacks, "=" in text)


def test_the_walks_begin_at_any_two_starts():
    expected = {pair(f"^>.{one} | ^>.{other}") for one in "ST" for other in "ST"}
    assert set(Walks(rules("^>S ^>T S>a T>b"), 1, budget()).starts()) == expected


@pytest.mark.parametrize(
    ("depth", "before", "after"),
    [
        (1, "S>x.Ay = S>x.Ay", ["S>xA.y = S>xA.y", "A>a.b = A>a.b", "A>c. = A>c."]),
        (1, "S>x.Ay | S>x.Ay", ["S>xA.y | S>xA.y", "A>a.b = A>a.b", "A>c. = A>c."]),
        (1, "S>x.Ay | S>z.A", ["S>xA.y | S>zA.", "A>a.b = A>a.b", "A>c. = A>c."]),
        (1, "A>c. = A>c.", []),
        (1, "A>c. | A>ab.", ["S>xAy. | S>xAy.", None]),
        (1, "A>c. | S>xA.y", ["S>xAy. | S>xAy."]),
        (1, "S>xA.y | A>c.", ["S>xAy. | S>xAy."]),
        (1, "A>a.b | S>xA.y", []),
        (2, "S>zA. A>c. | S>xA.y A>ab.", []),
        (2, "S>zA. A>c. = S>xA.y A>c.", []),
        (2, "S>xA.y A>c. = S>zA. A>c.", []),
        (2, "S>zA. A>a.b = S>xA.y A>a.b", ["S>zA. A>ab. = S>xA.y A>ab."]),
        (2, "^>S. S>z.A | A>.c", ["S>zA. A>c. = A>c."]),
        (3, "^>S. S>z.A | A>.c", ["^>S. S>zA. A>c. = A>c."]),
    ],
)
def test_one_move_of_two_walks(depth, before, after):
    walks = Walks(rules("^>S S>xAy S>zA A>ab A>c"), depth, budget())
    assert set(walks.successors(pair(before))) == {each and pair(each) for each in after}


def test_rules_that_begin_alike_are_not_twins():
    walks = Walks(rules("^>S S>ab S>ac"), 1, budget())
    assert set(walks.successors(pair("^>.S | ^>.S"))) == {
        *map(pair, ("^>S. = ^>S.", "S>a.b = S>a.b", "S>a.c = S>a.c")),
        *map(pair, ("S>a.b | S>a.c", "S>a.c | S>a.b")),
    }


def pairs(*texts):
    return Noncanonical(1, tuple(map(pair, texts)))


RUNS = ("^>.S | ^>.S", "^>S. = ^>S.", "S>a.S = S>a.S", "S>b. = S>b.", "S>aS. = S>aS.")


def test_every_pair_is_needed():
    assert flaw("S>aS S>b", pairs(*RUNS)) is None
    for dropped in RUNS:
        assert "is missing" in flaw("S>aS S>b", pairs(*(each for each in RUNS if each != dropped)))
    for empty in ("| ^>.S", "^>.S |"):
        assert "at least one item" in flaw("S>aS S>b", pairs(empty, *RUNS))
        assert "at least one item" in flaw("S>aS S>b", pairs(*RUNS, empty))
    with pytest.raises(InputError):
        flaw("S>aS S>b", replace(pairs(*RUNS), depth=0))


def test_all_the_pairs_of_an_ambiguous_grammar():
    starts = (f"^>.{one} | ^>.{other}" for one in "ST" for other in "ST")
    twins = (f"{each} = {each}" for each in ("^>S.", "^>T.", "S>a.", "T>a."))
    proof = pairs(*starts, *twins, "S>a. | T>a.", "T>a. | S>a.")
    assert "both walks can end" in flaw("S>a T>a", proof, "ST")
    assert "subtrees for ε" in flaw("S> T>", proof, "ST")


# Regular supersets


def automaton(arcs, accepting):
    return Automaton("0", map(tuple, arcs.split()), list(accepting))


LANGUAGES = keyed(
    A=automaton("0a0", "0"),  # a*
    B=automaton("0a1 0b1", "1"),  # a or b
    C=automaton("0a1 1b2", "12"),  # a or ab
    D=automaton("0b1", "01"),  # ε or b
)


def body(text):
    return Body(form(text), LANGUAGES, budget())


def test_whether_a_body_lies_in_a_language():
    def lies_in(text, name):
        return body(text).lies_in(LANGUAGES[symbol(name)])

    for text, name in (("", "A"), ("AaA", "A"), ("aD", "C"), ("B", "B"), ("ab", "C")):
        assert lies_in(text, name)
    for text, name in (("", "B"), ("B", "A"), ("B", "D"), ("D", "B"), ("DD", "D"), ("ba", "A")):
        assert not lies_in(text, name)


def test_whether_two_bodies_share_a_word():
    assert body("").shares_a_word(body(""))
    for one, other in (("", "AD"), ("B", "a"), ("B", "b"), ("C", "AB"), ("CD", "abb"), ("A", "aa")):
        assert body(one).shares_a_word(body(other))
        assert body(other).shares_a_word(body(one))
    for one, other in (("", "B"), ("a", "ab"), ("C", "b"), ("C", "aa"), ("Bb", "b")):
        assert not body(one).shares_a_word(body(other))
        assert not body(other).shares_a_word(body(one))


def test_whether_a_cut_can_move():
    for text in ("AA", "DD", "CD", "DAD", "xAaAx"):
        assert body(text).has_a_movable_cut()
    for text in ("", "AD", "Aa", "BB", "CC", "AbA"):
        assert not body(text).has_a_movable_cut()


WEIGHTS = Weighting({"a": 1, "b": -1}, keyed(A=1, B=2, L=0), keyed(A=2, B=3, M=0))


def test_whether_a_rule_keeps_its_bounds():
    assert all(map(WEIGHTS.is_kept_by, rules("A>a A>aax A>Bb A>A L>La L> M>Mb M> S>S")))
    assert not any(map(WEIGHTS.is_kept_by, rules("A>x A>aaa A>B A>Ab A>La A>Ma L>M M>L L>S")))


def test_whether_weights_keep_two_bodies_apart():
    for one, other, are_apart in (
        *(("a", "b", True), ("A", "Ba", True), ("M", "La", True)),
        *(("A", "B", False), ("M", "L", False), ("L", "A", False), ("M", "b", False)),
    ):
        assert WEIGHTS.separates(form(one), form(other)) == are_apart
        assert WEIGHTS.separates(form(other), form(one)) == are_apart


ANY = automaton("0a0 0b0", "0")


def everything(*weightings):
    return Approximation(keyed(S=ANY, A=ANY, B=ANY), weightings)


def test_weights_tell_apart_what_supersets_cannot():
    text = "S>A S>B A>aAb A>ab B>aBbb B>abb"
    supersets = keyed(S=ANY, A=automaton("0a1 1a1 1b2 2b2", "2"))
    supersets[symbol("B")] = automaton("0a1 1a1 1b2 2b3 3b3", "3")
    idle, useful = Weighting({}, {}, {}), Weighting({"a": 1, "b": -1}, keyed(A=0), keyed(A=0, B=-1))
    for weightings in ((idle, useful), (useful, idle)):
        proof = Approximation(supersets, weightings)
        assert Approximation.from_data(proof.to_data()) == proof
        assert flaw(text, proof) is None
        assert "head's bounds" in flaw(f"{text} B>aabbb A>aabbb", proof)
    assert "share a word" in flaw(text, Approximation(supersets, (idle,)))


@pytest.mark.parametrize(
    ("text", "starts", "fault"),
    [
        ("T>a T>A A>a", "T", "T has no superset"),
        ("S>a S>T T>a", "S", "T has no superset"),
        ("S>c S>A A>c", "S", "S -> 'c' leads out"),
        ("S>a S>cA S>Ac A>c", "S", "leads out"),
        ("S>AA A>a A>", "S", "two ways"),
        ("S>bA A>BB B>a B>", "S", "two ways"),
        ("S>b S>aA S>aa A>a", "S", "share a word"),
        ("S>A A>aB A>aa B>a", "S", "share a word"),
        ("A>a B>a", "AB", "share a word"),
    ],
)
def test_supersets_do_not_prove_an_ambiguous_grammar(text, starts, fault):
    assert fault in flaw(text, everything(), starts)


def test_each_overlap_needs_a_weighting():
    ones = Weighting({"a": 1}, keyed(A=1), keyed(A=1))
    assert flaw("S>A S>b A>a", everything(ones)) is None
    assert "share a word" in flaw("S>A S>b S>a A>a", everything(ones))


# Two trees


def witness(first, second, stubs=""):
    return Ambiguity(*(Tree(tuple(rules(each))) for each in (first, second)), tuple(rules(stubs)))


def replayed(given, found):
    claim = Obligation("unambiguous", {"grammar": given}, {})
    assert trees.CHECKER.read(found.to_data()) == found
    return trees.CHECKER.flaw(claim, found)


@pytest.mark.parametrize(
    ("given", "found"),
    [
        (grammar("S>A S>a A>a"), witness("S>A A>a", "S>a")),
        (grammar("S>a T>a", "ST"), witness("S>a", "T>a")),
        (grammar("S>bA A>B A>a B>a"), witness("A>B B>a", "A>a")),
        (grammar("S>bA A>B A>a B>a"), witness("S>bA A>B B>a", "S>bA A>a")),
        (grammar("S>A S>B B>A A>a"), witness("S>A A>x", "S>B B>A A>x", "A>x")),
        (grammar("S>A S> A>B B>"), witness("S>A A>", "S>", "A>")),
    ],
)
def test_two_trees_of_one_word(given, found):
    assert replayed(given, found) is None
    assert found.refutes(given, len(found.word))
    assert not found.refutes(given, len(found.word) - 1)


@pytest.mark.parametrize(
    ("found", "fault"),
    [
        (witness("S>A A>a", "S>B B>a"), "no derivation"),
        (witness("S>B B>a", "S>A A>a"), "no derivation"),
        (witness("U>a", "U>A A>a"), "no derivation"),
        (witness("S>A A>a", "S>B B>b"), "different words"),
        (witness("S>A A>a", "A>a"), "different roots"),
        (witness("S>A A>a", "S>A A>a"), "do not differ"),
        (witness("S>B B>", "S>B B>C C>", "B>"), "do not differ"),
        (witness("S>A A>", "S>B B>C C>", "A>"), "no subtree"),
        (witness("S>A A>a", "S>B B>a", "B>a"), "no subtree"),
        (witness("S>A A>x", "S>B B>x", "A>x B>x"), "no subtree"),
        (witness("S>A A>a", "S>B B>A A>a", "B>A"), "no subtree"),
    ],
)
def test_forged_trees_of_an_unambiguous_grammar(found, fault):
    given = grammar("S>A S>B A>a B>b B>C C> U>a U>A")
    assert fault in replayed(given, found)
    assert not found.refutes(given, 9)


def test_a_reader_is_told_only_of_stubs_that_stand_for_a_subtree():
    claim = Obligation("unambiguous", {"grammar": grammar("S>A S>a A>a")}, {})
    assert "no subtree" in trees.CHECKER.flaw(claim, witness("S>A A>a", "S>a", "Z>x"))
    assert trees.CHECKER.flaw(claim, witness("S>A A>a", "S>a")) is None
    assert claim.facts == ["two trees for a", "  (S (A a))", "  (S a)"]


def test_the_saved_word_is_that_of_the_trees():
    with pytest.raises(InputError, match="word"):
        Ambiguity.from_data({**witness("S>A A>a", "S>a").to_data(), "word": ["b"]})
