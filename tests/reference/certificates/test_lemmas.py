"""Lemmas written by hand: sound ones pass, and each way of cheating is named."""

import pytest

from distlearn import Grammar, Nonterminal
from distlearn.certificates import inclusion
from distlearn.certificates.lemmas import Lemma, Step, flaw, renamed_apart


def read(text):
    return Grammar.from_text(text.replace(";", "\n"))


def form(text):
    return tuple(Nonterminal(each) if each.isupper() else each for each in text)


def forms(*texts):
    return tuple(map(form, texts))


def step(text, number=None, *parts):
    """`a[S]b` rewrites S. Without brackets, the step ends its case."""
    plain = text.replace("[", "").replace("]", "")
    start, stop = (text.index("["), text.index("]") - 1) if "[" in text else (0, 0)
    return Step(form(plain), start, stop, forms(*parts), number)


def lemma(claim, focus, *steps, rank=0):
    left, right = claim.split("<")
    bounds = forms(*right.split("|")) if right != "∅" else ()
    return Lemma(form(left), bounds, focus, rank, steps)


AMBIGUOUS, DYCK = read("S -> S S | a S b | ε"), read("D -> a D b D | ε")
MAIN = lemma(
    "S<D",
    0,
    *(step("[S]S", 0, "D"), step("D[S]", 0, "D"), step("[DD]", 1, "D"), step("D")),
    *(step("a[S]b", 0, "D"), step("aDb"), step("")),
    rank=1,
)
JOIN = lemma("DD<D", 0, step("aDb[DD]", 1, "D"), step("aDbD"), step("D"))


def test_the_proof_for_the_dyck_language():
    assert flaw(AMBIGUOUS, DYCK, [MAIN, JOIN]) is None


DETOUR = lemma("S<D", None, step("[S]", 0, "D"), step("D"), rank=1)
VANISHING = lemma("E<", 0, step(""), rank=-1)
SOUND = {
    "a token to the left": (
        "S -> a S | ε",
        "D -> a D | ε",
        [lemma("S<D", 0, step("a[S]", 1, "D"), step("aD"), step("")), DETOUR],
    ),
    "a token to the right": (
        "S -> S a | ε",
        "D -> D a | ε",
        [lemma("S<D", 0, step("[S]a", 1, "D"), step("Da"), step("")), DETOUR],
    ),
    "a mark that moves": (
        "S -> E S | ε;E -> ε",
        "D -> ε",
        [lemma("S<D", 0, step("[E]S", 1, ""), step("[S]", 0, "D"), step("D"), step("")), VANISHING],
    ),
    "a mark that stays": (
        "S -> S E | ε;E -> ε",
        "D -> ε",
        [lemma("S<D", 0, step("S[E]", 1, ""), step("[S]", 0, "D"), step("D"), step("")), VANISHING],
    ),
    "a union": (
        "S -> X c;X -> a | b",
        "D -> a c | b c",
        [
            lemma("S<D", 0, step("[X]c", 1, "a", "b"), step("ac"), step("bc")),
            lemma("X<a|b", 0, step("a"), step("b")),
        ],
    ),
    "a rule, backwards": (
        "S -> a b",
        "D -> A b | c b;A -> a",
        [lemma("S<D", 0, step("[a]b", None, "c", "A"), step("cb"), step("Ab"))],
    ),
    "no word at all": (
        "S -> a X;X -> X b",
        "D -> c",
        [lemma("S<D", 0, step("a[X]", 1)), lemma("X<∅", 0, step("[X]b", 1))],
    ),
}


@pytest.mark.parametrize("name", SOUND)
def test_sound_lemmas_pass(name):
    smaller, larger, lemmas = SOUND[name]
    assert flaw(read(smaller), read(larger), lemmas) is None


def circle(*steps, focus=None):
    return [lemma("S<D", focus, *steps, step("D"))]


# Each would show that the word a is in the language {b}.
CHEATS = {
    "no lemma": ([], "no lemma puts"),
    "another form": ([lemma("b<D", None, step("b"))], "no lemma puts"),
    "a further bound": ([lemma("S<D|a", 0, step("a"))], "no lemma puts"),
    "no steps": ([lemma("S<D", 0)], "leaves the case"),
    "no steps and no focus": ([lemma("S<D", None)], "leaves the case"),
    "a focus before the form": ([lemma("S<D", -1, step("a"))], "no nonterminal at its focus"),
    "a focus past the form": ([lemma("S<D", 1)], "no nonterminal at its focus"),
    "a focus on a token": (
        [lemma("S<D", 0, step("[a]", 1, "D"), step("D"), rank=1), lemma("a<D", 0)],
        "no nonterminal at its focus",
    ),
    "another case": ([lemma("S<D", 0, step("b"))], "out of place"),
    "a case that no bound derives": ([lemma("S<D", 0, step("a"))], "do not allow"),
    "a part that does not derive": (circle(step("[a]", None, "D"), focus=0), "do not allow"),
    "a lemma about another form": (
        [lemma("S<D", 0, step("[a]", 1, "D"), step("D"), rank=1), lemma("b<D", None, step("b"))],
        "does not fit",
    ),
    "a lemma with other bounds": (
        [lemma("S<D", 0, step("[a]", 1, "D"), step("D"), rank=1), lemma("a<a", None, step("a"))],
        "does not fit",
    ),
    "a lemma past the last": (circle(step("[S]", 1, "D")), "does not fit"),
    "a lemma before the first": (circle(step("[S]", -1, "D")), "does not fit"),
    "itself": (circle(step("[S]", 0, "D")), "in a circle"),
    "a symbol that a step wrote": (
        circle(step("[a]", None, "S"), step("[S]", 0, "D"), focus=0),
        "in a circle",
    ),
    "itself, beside what may vanish": (
        [*circle(step("[]S", None, "E"), step("E[S]", 0, "D"), step("[E]D", 1, "")), VANISHING],
        "in a circle",
    ),
    "a branch left open": (
        [lemma("S<D", 0, step("[a]", None, "b", "a"), step("b"))],
        "leaves the case",
    ),
    "the other branch left open": (
        [lemma("S<D", 0, step("[a]", None, "a", "b"), step("b"))],
        "out of place",
    ),
}


@pytest.mark.parametrize("name", CHEATS)
def test_a_cheat_is_named(name):
    lemmas, reason = CHEATS[name]
    assert reason in flaw(read("S -> a;E -> ε"), read("D -> b"), lemmas)


@pytest.mark.parametrize(("start", "stop"), [(-1, 1), (1, 0), (0, 2)])
def test_a_step_lies_within_its_form(start, stop):
    outside = Step(form("a"), start, stop, (), None)
    assert "out of place" in flaw(read("S -> a"), read("D -> a"), [lemma("S<D", 0, outside)])


def test_a_step_needs_an_open_case():
    twice = lemma("S<D", 0, step("a"), step("a"))
    assert "out of place" in flaw(read("S -> a"), read("D -> a"), [twice])


def test_a_smaller_tree_does_not_excuse_a_higher_rank():
    low = lemma("S<D", 0, step("[S]", 1, "D"), step("D"), step("a"))
    high = low._replace(rank=1)
    assert "lemma 1 may argue" in flaw(read("S -> S | a"), read("D -> a"), [low, high])


@pytest.mark.parametrize(("before", "after"), [("", "E"), ("E", "")])
def test_a_mark_does_not_pass_to_a_neighbour(before, after):
    """X is rewritten to S, at once or after its neighbour has gone, and is then not marked."""
    smaller = read(f"S -> {before} X {after};X -> a;E -> ε")
    up, gone = lemma("X<S", 0, step("a"), rank=-1), lemma("E<", 0, step(""), rank=-1)
    first = step(f"{before}[X]{after}", 1, "S")
    second = step(f"{before}S{after}".replace("E", "[E]"), 2, "")
    last = step(f"{before}[S]{after}", 0, "D")
    for steps in ([first, second, step("[S]", 0, "D")], [first, last]):
        assert "in a circle" in flaw(smaller, read("D -> b"), [*circle(*steps, focus=0), up, gone])


def test_only_the_body_of_the_focus_is_marked():
    for whole, focus, case in (("ES", 0, "[S]"), ("SE", 1, "[S]")):
        outer = lemma(f"{whole}<D", focus, step(case, 0, "D"), step("D"))
        main = lemma("S<D", 0, step("a"))
        assert "in a circle" in flaw(read("S -> a;E -> ε"), read("D -> a"), [main, outer])


def test_every_start_symbol_and_every_rule_is_covered():
    two, only_a = read("S -> a;T -> b"), read("D -> a")
    for starts in ("ST", "TS"):
        smaller = Grammar(form(starts), two.rules)
        assert "start symbol T" in flaw(smaller, only_a, [lemma("S<D", 0, step("a"))])
    for text in ("S -> a | b", "S -> b | a"):
        assert flaw(read(text), only_a, [lemma("S<D", 0, step("a"))]) is not None


def test_the_grammars_share_no_nonterminal():
    smaller, larger = read("S -> a"), read("S -> b")
    assert flaw(smaller, larger, [lemma("S<S", 0, step("a"))]) is not None
    primed = Grammar([Nonterminal("S′")], [])
    taken = Grammar([*smaller.starts, *primed.starts], smaller.rules)
    assert renamed_apart(taken, larger).starts == (Nonterminal("S′′"),)


def test_only_a_proof_is_taken_for_one():
    assert inclusion.flaw(AMBIGUOUS, DYCK, None) is not None
    assert inclusion.flaw(AMBIGUOUS, DYCK, inclusion.ByLemmas((MAIN,))) is not None


def test_a_shared_name_is_found_anywhere_in_the_larger_grammar():
    larger = renamed_apart(read("S -> a"), read("D -> S;S -> b"))
    assert Nonterminal("S") not in larger.nonterminals


def test_any_lemma_may_be_the_main_one_and_any_start_symbol_its_bound():
    larger = Grammar(form("DT"), read("D -> b;T -> a").rules)
    lemmas = [lemma("a<a", None, step("a")), lemma("S<T", 0, step("a"))]
    assert flaw(read("S -> a"), larger, lemmas) is None


def test_a_neighbour_shortens_the_word_just_if_it_cannot_vanish():
    lemmas = [lemma("S<D", 0, step("X[S]", 1, "D"), step("[X]D", 2, "a"), step("aD"), step(""))]
    lemmas += [DETOUR, lemma("X<a", 0, step("a"), rank=-1)]
    assert flaw(read("S -> X S | ε;X -> a"), read("D -> a D | ε"), lemmas) is None
    lemmas = [lemma("S<D", 0, step("S[S]", 1, "D")), DETOUR]
    assert "in a circle" in flaw(read("S -> S S | ε"), read("D -> b"), lemmas)


@pytest.mark.parametrize("first", ["[E]SS", "ESS[]"])
def test_each_mark_outlasts_a_step(first):
    """The symbols may all vanish, so only the marks allow the lemma to be applied to itself."""
    if first == "[E]SS":
        steps = [step(first, 1, ""), step("S[S]", 0, "D"), step("[S]D", 0, "D"), step("DD")]
    else:
        steps = [step(first, None, ""), step("E[S]S", 0, "D"), step("ED[S]", 0, "D")]
        steps += [step("[E]DD", 1, ""), step("DD")]
    lemmas = [lemma("S<D", 0, *steps, step("")), VANISHING]
    assert flaw(read("S -> E S S | ε;E -> ε"), read("D -> D D | ε"), lemmas) is None


def test_the_explanation_has_a_line_for_each_branch():
    assert inclusion.ByLemmas(tuple(SOUND["a union"][2])).explain().splitlines() == [
        "1. S ⊆ D, by induction on S",
        "     X 'c' ⊆ 'a' 'c' ∪ 'b' 'c' [2]",
        "     'a' 'c' ⊆ D",
        "     'b' 'c' ⊆ D",
        "2. X ⊆ 'a' ∪ 'b', by induction on X",
        "     'a' ⊆ 'a' ∪ 'b'",
        "     'b' ⊆ 'a' ∪ 'b'",
    ]
