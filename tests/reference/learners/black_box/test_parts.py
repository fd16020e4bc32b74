"""Parts of the black-box learner whose faults a whole run would hide."""

from itertools import islice
from random import Random

import pytest

from distlearn.learners.black_box import testing
from distlearn.learners.black_box.alphabet import Alphabet
from distlearn.learners.black_box.chart import Chart
from distlearn.learners.black_box.crossing import crossings
from distlearn.learners.black_box.derivations import spelling
from distlearn.learners.black_box.distinct_names import DistinctNames
from distlearn.learners.black_box.evidence import Evidence
from distlearn.learners.black_box.neighbours import Neighbours
from distlearn.learners.black_box.phrases import Choice, Phrase, Role, Slot
from distlearn.learners.black_box.readable import readable
from distlearn.learners.black_box.sketch import Sketch


def test_restoring_a_sketch_restores_the_roles_of_its_slots():
    sketch, slot = Sketch("()"), Slot("")
    sketch.add(sketch.top, Phrase(("(", slot, ")")))
    before = sketch.snapshot()
    slot.role = Role.FIXED
    sketch.restore(before)
    assert slot.role is Role.CONSTRUCT


def test_a_choice_is_missed_only_by_the_words_that_have_no_other_derivation():
    sketch, slot = Sketch("x"), Slot("x")
    sketch.add(sketch.top, bracket := Phrase(("(", slot, ")")))
    sketch.add(sketch.top, Phrase(("(x)",)))
    sketch.add(slot, "y")
    sketch.add(slot, "z")
    evidence = Evidence(sketch)
    for word in ("(x)", "(y)", "(z)", "(lacked)"):
        evidence.add(word)
    assert evidence.loss(Choice(sketch.top, bracket), most=9) == 2
    assert evidence.loss(Choice(slot, "y"), most=9) == 1


def test_only_repeated_names_are_renamed():
    names = DistinctNames({"let"}, Alphabet(""))
    assert names.renamed("let a,b; let a,a") == "let a,b; let c,d"


@pytest.mark.parametrize(
    ("accepts", "are_required"),
    [
        (lambda keys: len(set(keys)) == len(keys), True),
        (lambda keys: True, False),
        (lambda keys: keys == ["k", "x"], False),
    ],
)
def test_names_must_differ_only_if_renaming_mends_the_fault(accepts, are_required):
    def ask(words):
        return [accepts(each.split(",")) for each in words]

    assert DistinctNames(set(), Alphabet("")).are_required(["k,x"], ask) == are_required


def test_a_derivation_of_the_empty_string_does_not_loop():
    sketch, outer, optional = Sketch("x"), Slot("x"), Slot("")
    sketch.add(sketch.top, Phrase(("(", outer, ")")))
    # The shorter way leads back to the outer slot, through its second item.
    sketch.add(outer, Phrase((optional, back := Slot("x"))))
    sketch.add(back, Phrase((outer,)))
    sketch.add(outer, only := Phrase((middle := Slot("x"),)))
    sketch.add(middle, Phrase((optional,)))
    chart = Chart(sketch, "()")
    # The step is asked for alone first, since a whole derivation that loops would never end.
    assert chart._first_step(outer, 1, 1)[0] == Choice(outer, only)
    assert spelling(chart.derivation()) == "()"


def neighbours_in(seeds):
    return Neighbours(seeds, lambda words: [True] * len(words), Alphabet("").successor)


def test_a_crossing_swaps_balanced_spans_that_have_like_neighbours():
    seeds = ["f(1)", "g(x,y)"]
    words = set(islice(crossings(seeds, [], neighbours_in(seeds), Random(0)), 500))
    assert words == {*seeds, "g(1)", "f(x,y)"}


def test_a_cut_is_not_likely_inside_a_sign_of_two_characters():
    likely = neighbours_in(["a->b", "(a)", "a+1", "a+a", "-a"]).likely
    assert ("(", "0") in likely
    assert ("(", ">") not in likely


@pytest.mark.parametrize(("is_settled", "left"), [(True, "y"), (False, "z")])
def test_a_settled_character_outlasts_a_later_choice_even_if_it_is_weak(is_settled, left):
    sketch, first, second = Sketch("x,x"), Slot("x", Role.CHARACTER), Slot("x")
    sketch.add(sketch.top, Phrase((first, ",", second)))
    sketch.add_weakly(first, "y")
    if is_settled:
        sketch.settle()
    sketch.add(second, "z")
    tester = testing.Tester(sketch, lambda words: [x != "y,z" for x in words], Random(0))
    assert tester.mend(Chart(sketch, "y,z").derivation())
    assert {*first.fillers, *second.fillers} == {"x", left}


def test_no_rule_of_the_result_leads_from_a_head_to_itself():
    sketch, slot = Sketch("x"), Slot("x")
    sketch.add(sketch.top, unit := Phrase((slot,)))
    sketch.add(slot, unit)
    sketch.add(slot, "y")
    grammar = readable(sketch, str)
    assert list(grammar.words(2)) == [("x",), ("y",)]
    assert all(rule.body != (rule.head,) for rule in grammar.rules)
