"""Proofs that are built by hand, and read back from JSON. Those of false claims are rejected.

Most of the languages are finite. An automaton for the larger one then proves any true inclusion.
"""

import json
from functools import cache

import pytest

from distlearn import Automaton, Context, Grammar, InputError, Nonterminal, WordList, automaton_of
from distlearn.cancellative import prove
from distlearn.certificates.inclusion import ByImages
from distlearn.work import Budget
from distlearn_proofs import check_nts
from distlearn_proofs.certificates.contexts.congruence import Congruence
from distlearn_proofs.certificates.contexts.constructions import Part, hole_of, only, words_of
from distlearn_proofs.certificates.contexts.containment import ByAcceptor, read
from distlearn_proofs.certificates.contexts.context_set import ContextSet
from distlearn_proofs.certificates.contexts.covering import (
    Covering,
    Leaf,
    Restriction,
    Unfolding,
    Weighing,
    cases,
    least_weight,
)
from distlearn_proofs.certificates.contexts.description import Descriptions
from distlearn_proofs.certificates.contexts.determinism import Cut, Determinism, places
from distlearn_proofs.certificates.contexts.grounds import (
    ByAutomaton,
    ByInclusions,
    ByNts,
    ByReduction,
)
from distlearn_proofs.certificates.contexts.implication import Implication
from distlearn_proofs.certificates.contexts.kernel import Kernel
from distlearn_proofs.certificates.dispatch import PROOFS, WITNESSES, checker_for, flaw_under
from distlearn_proofs.certificates.obligation import Obligation
from distlearn_proofs.certificates.regular.acceptor import Acceptor
from distlearn_proofs.certificates.statements import STATEMENTS

S, A, B = map(Nonterminal, "SAB")
NO_CASES = Covering(())


@cache
def grammar(text, *starts):
    found = Grammar.from_text(text.replace(";", "\n"))
    return Grammar(starts or found.starts, found.rules)


def saved(data):
    return json.loads(json.dumps(data))


def answer(table, check, operands, data, **options):
    claim = Obligation(check, operands, {**STATEMENTS[check].defaults, **options})
    checker = checker_for(table, check, data)
    return flaw_under(checker, claim, checker.read(saved(data)))


def flaw(check, language, proof, **options):
    return answer(PROOFS, check, {"grammar": language}, proof.to_data(), **options)


@cache
def within(language):
    return ByAcceptor(Acceptor(automaton_of(language)))


def implication(language, word):
    return Implication((tuple(word),), True, Covering((Leaf(0, within(language)),)))


def vacuous(*words):
    """It passes if one of the words has no context."""
    return Implication(tuple(map(tuple, words)), True, NO_CASES)


def congruence(grounds, *pairs, **words):
    pairs = tuple((tuple(u), tuple(v)) for u, v in pairs)
    return Congruence(pairs, grounds, {Nonterminal(name): tuple(w) for name, w in words.items()})


@cache
def by_automaton(language):
    return ByAutomaton(automaton_of(language))


@cache
def by_nts(language):
    return ByNts(check_nts(language, 3).certificate)


@cache
def by_reduction(language):
    return ByReduction(prove(language))


def congruent_flaw(language, u, v, proof):
    operands = {"language": language, "u": tuple(u), "v": tuple(v)}
    return answer(PROOFS, "congruent", operands, proof.to_data())


ANCBN, DYCK = "S -> a S b | c", "S -> a S b | S S | ε"


@pytest.mark.parametrize(
    ("grounds", "text", "u", "v", "context"),
    [
        (by_automaton, "S -> a | b", "a", "b", None),
        (by_automaton, "S -> a | b | c a", "a", "b", "c□"),
        (by_automaton, "S -> a | c a | c b", "a", "b", "□"),
        (by_nts, ANCBN, "aacbb", "c", None),
        (by_nts, ANCBN, "acb", "ac", "□"),
        (by_nts, ANCBN, "c", "", "□"),
        (by_nts, DYCK, "aabb", "", None),
        (by_nts, "S -> T | a S b | c; T -> S", "acb", "c", None),
        (by_reduction, "S -> b S | a", "bba", "a", None),
        (by_reduction, "S -> b S | a", "aa", "ab", None),
        (by_reduction, "S -> b S | a", "aa", "z", None),
        (by_reduction, "S -> b S | a", "a", "b", "□"),
        (by_reduction, "S -> b S | a", "b", "", "a□"),
        (by_reduction, "S -> S a | b", "a", "", "□b"),
        (by_reduction, "S -> a S | a", "a", "", "□"),
        (by_reduction, "S -> a S | ε", "a", "", None),
    ],
)
def test_a_pair_is_checked_wherever_it_is_listed(grounds, text, u, v, context):
    language = grammar(text)
    if context:
        assert (context.replace("□", u) in language) != (context.replace("□", v) in language)
    for pairs in ([(u, v), ("", ""), (u, u)], [("", ""), (u, u), (v, u)]):
        found = congruent_flaw(language, u, v, congruence(grounds(language), *pairs))
        assert (found is None) == (context is None)


@pytest.mark.parametrize("grounds", [by_automaton, by_nts, by_reduction])
def test_grounds_serve_only_their_own_language(grounds):
    proof = congruence(grounds(grammar("S -> a | b")), ("a", "b"))
    assert congruent_flaw(grammar("S -> z U | a | b; U -> U"), "a", "b", proof) is None
    assert congruent_flaw(grammar("S -> a | b | a c"), "a", "b", proof)
    assert congruent_flaw(WordList(["a", "b", "ac"]), "a", "b", proof)
    assert "does not compare" in congruent_flaw(grammar("S -> a | b"), "a", "c", proof)


@pytest.mark.parametrize(
    ("text", "is_true"),
    [("S -> a | b | c", True), ("S -> a | b | c | a z", False), ("S -> a | b | c | c z", False)],
)
def test_each_inclusion_of_each_pair(text, is_true):
    language = grammar(text)
    grounds = ByInclusions(tuple(implication(language, word) for word in "abbc"))
    proof = congruence(grounds, ("a", "b"), ("b", "c"))
    assert proof.premises == (("a",), ("b",))
    assert (congruent_flaw(language, "a", "b", proof) is None) == is_true
    assert congruent_flaw(WordList(["a"]), "a", "b", proof)


def test_inclusions_about_other_words():
    proof = congruence(ByInclusions((vacuous("z"), vacuous("z"))), ("a", "b"))
    assert "other words" in congruent_flaw(grammar("S -> a"), "a", "b", proof)


def test_a_congruential_grammar():
    language = grammar("S -> A B c; A -> a a | b | e; B -> d")
    proof = congruence(by_automaton(language), ("b", "aa"), ("e", "aa"), S="aadc", A="aa", B="d")
    assert flaw("congruential", language, proof) is None


@pytest.mark.parametrize(
    ("text", "words", "reason"),
    [
        ("S -> a a | a", {"S": "a"}, "does not compare"),
        ("S -> a | a a", {"S": "a"}, "does not compare"),
        ("S -> a | a a", {}, "nothing is shown of S"),
        ("S -> A; A -> a | a a", {"S": "a"}, "nothing is shown of A"),
    ],
)
def test_a_grammar_that_is_not_congruential(text, words, reason):
    assert reason in flaw("congruential", grammar(text), congruence(ByInclusions(), **words))


def cuts(language):
    """The best that can be offered for whichever places the checker asks about."""
    for _, left, child, right in places(language):
        sides = (automaton_of(Part(language, side).words()) for side in (left, right))
        yield Cut(*sides, within(words_of(language, child)))


@pytest.mark.parametrize(
    ("language", "is_true"),
    [
        (grammar("S -> a A B c; A -> x | y; B -> z"), True),
        (grammar("S -> A B | b y; A -> a; B -> y"), False),
        (grammar("S -> a z | A B; A -> a; B -> y"), False),
        (grammar("S -> c B | d; B -> A; A -> a"), True),
        (grammar("S -> c B; B -> A | b; A -> a"), False),
        (grammar("A -> a; B -> a", A, B), True),
        (grammar("A -> a; B -> a | b", A, B), False),
        (grammar("A -> a; B -> a | b", B, A), False),
    ],
)
def test_each_place_is_checked(language, is_true):
    proof = Determinism(tuple(cuts(language)), Congruence())
    assert (flaw("context-deterministic", language, proof) is None) == is_true


def test_a_lone_start_symbol_needs_no_cut():
    assert flaw("context-deterministic", grammar("S -> a"), Determinism((), Congruence())) is None
    found = flaw(
        "context-deterministic", grammar("S -> A | b; A -> a"), Determinism((), Congruence())
    )
    assert "each occurrence" in found


@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize("siblings", [{}, {"B": "c"}])
def test_an_automaton_may_not_miss_a_side(side, siblings):
    language = grammar("S -> B A B | c b c; A -> a; B -> c")
    first, middle, last = cuts(language)
    middle = middle._replace(**{side: Automaton(0, [], [])})
    proof = Determinism((first, middle, last), congruence(ByInclusions(), **siblings))
    assert "misses" in flaw("context-deterministic", language, proof)


@pytest.mark.parametrize(
    ("text", "is_true"),
    [("S -> A B; A -> a | b; B -> c", True), ("S -> A B | b d; A -> a | b; B -> c", False)],
)
def test_one_word_stands_only_for_congruent_words(text, is_true):
    language = grammar(text)
    first, second = cuts(language)
    siblings = congruence(by_automaton(language), ("a", "b"), A="a")
    proof = Determinism((first, second._replace(left=only(("a",)))), siblings)
    assert (flaw("context-deterministic", language, proof) is None) == is_true


def before(*tokens):
    return tuple(Context((), tuple(token)) for token in tokens)


def whole(leaf):
    """The set whose one context is □."""
    return ContextSet(before(""), (None,), Covering((Leaf(0, leaf),)))


def test_two_contexts():
    language = grammar("S -> A c | a d | b c | e d; A -> a")

    def found(own, k=2):
        proof = Descriptions({S: whole(within(language)), A: own})
        return flaw("finite-context", language, proof, k=k)

    cut_down = Restriction(1, automaton_of(WordList(["a", "e"])), False)
    steps = Covering((cut_down, Leaf(0, within(words_of(language, A)))))
    both = ContextSet(before("c", "d"), (None, within(language)), steps)
    assert found(both) is None
    assert "no set of 1 to 1" in found(both, k=1)
    assert "no set" in found(ContextSet((), (), NO_CASES))
    assert "no set" in flaw("finite-context", language, Descriptions())
    assert "needs a proof" in found(ContextSet(before("z"), (), NO_CASES))
    for contexts in (before("c", "z"), before("z", "c")):
        assert "not derived" in found(ContextSet(contexts, (None, None), NO_CASES))
        assert "rejects" in found(ContextSet(contexts, (within(language),) * 2, NO_CASES))


@pytest.mark.parametrize("starts", [(A, B), (B, A)])
def test_words_that_are_not_closed(starts):
    language = grammar("A -> a; B -> a | b", *starts)
    from_a = implication(language, "a")
    kernels = {A: Kernel(implication(language, "b"), (from_a,)), B: Kernel(from_a, (None,))}
    weak = {A: whole(from_a), B: whole(within(language))}
    forged = {**weak, A: whole(within(words_of(language, A)))}
    assert flaw("finite-context", language, Descriptions(weak), strong=False) is None
    assert flaw("finite-kernel", language, Descriptions({}, kernels)) is None
    assert "closed" in flaw("finite-kernel", language, Descriptions({}, kernels), strong=True)
    for check in ("finite-context", "finite-kernel"):
        assert "only of the weak" in flaw(check, language, Descriptions(weak, kernels), strong=True)
        assert "rejects" in flaw(check, language, Descriptions(forged, kernels), strong=True)


def test_a_weak_set_must_stay_in_the_closure():
    language = grammar("S -> A | b | A c; A -> a")
    proof = Descriptions({S: whole(within(language)), A: whole(implication(language, "a"))})
    assert "for A" in flaw("finite-context", language, proof, strong=False)


def test_a_case_may_be_proved_by_images():
    language = grammar("S -> A; A -> a")
    proof = Descriptions({S: whole(within(language)), A: whole(ByImages({}, ()))})
    assert "not mapped" in flaw("finite-context", language, proof)


def test_a_class_is_a_kernel():
    language = grammar("S -> a")
    proof = Descriptions({S: whole(within(language))}, {}, congruence(ByInclusions(), S="a"))
    assert flaw("finite-kernel", language, proof, strong=True) is None
    assert "no set" in flaw("finite-kernel", language, Descriptions())


def test_a_kernel_of_two_strings():
    language = grammar("S -> A c | a d | b e; A -> a | b")
    top = Kernel(implication(language, "ac"), (None,))

    def found(own, k=2):
        return flaw("finite-kernel", language, Descriptions({}, {S: top, A: own}), k=k)

    of_b = automaton_of(WordList([(hole_of(language), token) for token in "ce"]))
    steps = Covering((Restriction(1, of_b, False), Leaf(0, within(language))))
    both = Kernel(Implication((("a",), ("b",)), True, steps), (None, None))
    assert found(both) is None
    assert "no set of 1 to 1" in found(both, k=1)
    assert "rejects" in found(Kernel(implication(language, "a"), (None,)), k=1)
    assert "needs a proof" in found(Kernel(vacuous("z"), ()), k=1)
    assert "rejects" in found(Kernel(vacuous("z"), (implication(language, "a"),)), k=1)
    for words in ("az", "za"):
        assert "does not derive z" in found(Kernel(vacuous(*words), (None, None)))
    for words, reason in [({"A": "a"}, "does not compare"), ({"S": "ac"}, "has no word")]:
        proof = Descriptions({}, {S: top, A: both}, congruence(ByInclusions(), **words))
        assert reason in flaw("finite-kernel", language, proof, k=2)


def stray_flaw(language, own, proof, strong=True):
    data = {"kind": "stray", "nonterminal": own, "string": ["b"], "proof": proof.to_data()}
    return answer(WITNESSES, "finite-context", {"grammar": language}, data, strong=strong)


def test_a_stray_string():
    language = grammar("S -> A c | b c; A -> a")
    assert stray_flaw(language, "A", implication(language, "a")) is None
    assert "only the strong" in stray_flaw(language, "A", implication(language, "a"), strong=False)
    for pairs in (["ab", "cc"], ["cc", "ab"]):
        assert stray_flaw(language, "A", congruence(by_automaton(language), *pairs)) is None


def test_closed_words_have_no_stray_string():
    language = grammar("S -> A c | b c | A d; A -> a")
    assert "rejects" in stray_flaw(language, "A", implication(language, "a"))
    for words in ("az", "za"):
        assert "does not derive z" in stray_flaw(language, "A", vacuous(*words))
    for pair, reason in [("aa", "not compared"), ("bb", "not compared"), ("ab", "not shown")]:
        assert reason in stray_flaw(language, "A", congruence(by_automaton(language), pair))
    assert "S derives b" in stray_flaw(grammar("S -> b"), "S", implication(grammar("S -> b"), "b"))
    assert "no word" in stray_flaw(grammar("S -> c; A -> a"), "A", vacuous("a"))


def test_each_kind_of_step_is_read_back():
    leaf = Leaf(3, within(grammar("S -> a")))
    steps = (Unfolding(0, 1), Restriction(1, only(("a",)), True), Weighing(2, 0, {"a": -1}), leaf)
    assert Covering.from_data(saved(Covering(steps).to_data()), read).steps == steps


def test_the_proof_of_a_case_is_an_object():
    data = {"contexts": [], "accepting": [], "steps": [{"step": "leaf", "part": 0, "proof": []}]}
    with pytest.raises(InputError):
        ContextSet.from_data(data)


def test_unfolding_keeps_the_rest_of_the_goal():
    language, other = grammar("A -> a | b B; B -> c"), Part.word(("z",))
    found = cases((other, Part(language, ("x", A, "y")), other), Unfolding(1, 1), Budget(999))
    forms = [("x", "a", "y"), ("x", "b", B, "y")]
    assert found == [(other, Part(language, form), other) for form in forms]


def test_a_restriction_cuts_down_every_other_language():
    goal = tuple(Part.of(grammar(text)) for text in ("S -> a | c", "S -> a | b", "S -> b | c"))
    [found] = cases(goal, Restriction(1, automaton_of(goal[1].grammar), False), Budget(999))
    assert [list(part.words().words()) for part in found] == [[("a",)], [("b",)]]


@pytest.mark.parametrize(
    ("language", "least"),
    [
        (grammar("S -> a b c"), 1),
        (grammar("S -> A a | b; A -> B a; B -> b | a"), -3),
        (grammar("S -> a S | b"), None),
        (grammar("A -> a; B -> b", A, B), -1),
        (grammar("A -> a; B -> b", B, A), -1),
    ],
)
def test_the_least_weight_of_a_word(language, least):
    assert least_weight(language, {"a": -1, "b": 2}, Budget(999)) == least
