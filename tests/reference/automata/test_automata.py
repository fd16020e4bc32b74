import pickle
from itertools import product

import pytest
from hypothesis import given, strategies as st

from distlearn import Grammar, InputError, Language, LimitError, Nonterminal, Predicate, WordList
from distlearn.automata.automaton import Automaton
from distlearn.automata.conversion import automaton_of
from distlearn.automata.semigroup import SyntacticSemigroup
from distlearn.files.automata import parse_automaton
from distlearn.files.languages import parse_language
from distlearn_properties.definitions import language_up_to, strings_up_to
from distlearn_properties.strategies import grammars, samples


@st.composite
def automata(draw, most=5, tokens="ab"):
    states = st.integers(0, draw(st.integers(0, most - 1)))
    keys = product(range(most), tokens)
    arcs = [(*key, draw(states)) for key in keys if draw(st.integers(0, 4))]
    return Automaton(0, arcs, draw(st.sets(states)))


def residuals(automaton, length):
    strings = strings_up_to(automaton.alphabet, length)
    return [
        frozenset(word for word in strings if automaton.run(word, state) in automaton.accepting)
        for state in range(len(automaton.moves))
    ]


@given(automata())
def test_membership_words_and_grammar_agree(automaton):
    words = [word for word in strings_up_to("ab", 5) if word in automaton]
    assert list(automaton.words(5)) == words
    assert language_up_to(automaton.to_grammar(), 5) == set(words)


@given(automata(most=6))
def test_the_minimal_automaton_has_a_state_for_each_residual(automaton):
    minimal = automaton.minimal()
    expected = set(residuals(automaton, 6)) - {frozenset()} or {frozenset()}
    assert len(minimal.moves) == len(expected)
    assert set(residuals(minimal, 6)) == expected
    assert list(minimal.words(6)) == list(automaton.words(6))
    assert automaton_of(automaton.to_grammar()) == minimal == automaton_of(automaton)


def test_it_is_a_frozen_picklable_language():
    automaton = Automaton("p", [("q", "b", "p"), ("p", "a", "q"), ("lost", "c", "p")], ["p"])
    assert isinstance(automaton, Language)
    assert automaton.alphabet == ("a", "b")
    assert {pickle.loads(pickle.dumps(automaton))} == {automaton}
    with pytest.raises(TypeError):
        automaton.moves[0]["b"] = 0


@pytest.mark.parametrize(
    "arcs", [[(0, "a", 0), (0, "a", 1)], [(0, "", 0)], [(0, 1, 0)], [(0, "a")], [([], "a", 0)], 3]
)
def test_malformed_arcs_are_refused(arcs):
    with pytest.raises(InputError):
        Automaton(0, arcs, [0])


def test_words_end_with_a_finite_language_and_stop_at_the_limit():
    finite = Automaton(0, [(0, "a", 1), (1, "a", 2), (2, "a", 2)], [1])
    assert list(finite.words()) == [("a",)]
    with pytest.raises(LimitError, match="length 4"):
        list(Automaton(0, [(0, "a", 0), (0, "b", 0)], [0]).words(max_words=8))


def is_self_embedding(grammar):
    """Whether a useful A derives uAv with u and v non-empty, by closure over (A, B, u?, v?)."""
    kinds = {token: {True} for token in grammar.alphabet}
    kinds |= {each: set() for each in grammar.nonterminals}

    def kinds_of(symbols):
        return set(map(any, product(*(kinds[each] for each in symbols))))

    for _ in range(2 * len(kinds)):
        for head, body in grammar.rules:
            kinds[head] |= kinds_of(body)
    paths = {
        (head, child, left, right)
        for head, body in grammar.rules
        for index, child in enumerate(body)
        if isinstance(child, Nonterminal) and kinds[child]
        for left, right in product(kinds_of(body[:index]), kinds_of(body[index + 1 :]))
    }
    for _ in range(5):
        paths |= {(a, d, l or m, r or s) for a, b, l, r in paths for c, d, m, s in paths if b == c}
    useful = {*grammar.starts, *(b for a, b, _, _ in paths if a in grammar.starts)}
    return any((each, each, True, True) in paths for each in useful)


@given(grammars(max_body=3, max_rules=7))
def test_a_grammar_has_an_automaton_unless_it_is_self_embedding(grammar):
    automaton = automaton_of(grammar)
    assert (automaton is None) == is_self_embedding(grammar)
    if automaton is not None:
        assert set(automaton.words(6)) == language_up_to(grammar, 6)


@pytest.mark.parametrize(
    "text",
    [
        "S -> S S | ε",
        "S -> E S E | a S | b\nE -> E E | ε",
        "S -> T | a\nT -> S | T b",
        "S -> a | a S U\nU -> U U",
        "S -> a\nU -> a U b | c",
        "S -> L R L | R R\nL -> M a | b\nM -> L b | M\nR -> a R | L",
        "S -> S A | A\nA -> a A | b",
    ],
)
def test_recursion_that_only_looks_self_embedding(text):
    grammar = Grammar.from_text(text)
    assert set(automaton_of(grammar).words(7)) == language_up_to(grammar, 7)


def test_other_descriptions_have_no_automaton():
    assert automaton_of(Grammar.from_text("S -> S S | a")) is None
    assert automaton_of(Predicate(bool, "a")) is None


def test_an_exponential_automaton_is_refused():
    grammar = Grammar.from_text("S -> a S | b S | a" + " X" * 8 + "\nX -> a | b")
    assert len(automaton_of(grammar).moves) == 2**9
    with pytest.raises(LimitError, match="max_states"):
        automaton_of(grammar, max_states=500)


def test_shared_symbols_do_not_multiply():
    lines = [f"N{i} -> N{i + 1} a | N{i + 1} B | N{i + 1} C" for i in range(40)]
    grammar = Grammar.from_text("\n".join([*lines, "N40 -> a", "B -> b", "C -> c"]))
    assert len(automaton_of(grammar, max_states=100).moves) == 42


def test_long_words_need_no_recursion():
    words = WordList(["ab" * 1500])
    assert automaton_of(words) == automaton_of(words.to_grammar())
    assert list(automaton_of(words).words()) == list(words.words())


@given(samples(min_length=0))
def test_a_word_list_keeps_its_words(sample):
    assert list(automaton_of(WordList(sample)).words()) == list(WordList(sample).words())


@given(automata(most=3))
def test_the_semigroup_is_the_syntactic_congruence(automaton):
    semigroup = SyntacticSemigroup(automaton)
    sides = strings_up_to(automaton.alphabet, 2)  # enough to reach and to tell three states
    longest = max(map(len, semigroup.least_words), default=0)
    classes = {}
    for word in strings_up_to(automaton.alphabet, longest + 1)[1:]:
        contexts = frozenset((l, r) for l in sides for r in sides if l + word + r in automaton)
        classes.setdefault(contexts, []).append(word)
    assert semigroup.least_words == tuple(members[0] for members in classes.values())
    for element, (contexts, members) in enumerate(classes.items()):
        assert set(map(semigroup.element, members)) == {element}
        assert (semigroup.zero == element) == (not contexts)
        assert (element in semigroup.accepting) == (((), ()) in contexts)
        runs = {
            q: semigroup.automaton.run(members[-1], q)
            for q in range(len(semigroup.automaton.moves))
        }
        assert semigroup.action(element) == {q: r for q, r in runs.items() if r is not None}
    for (x, u), (y, v) in product(enumerate(semigroup.least_words), repeat=2):
        assert semigroup.multiply(x, y) == semigroup.element(u + v)


def test_the_semigroup_refuses_what_has_no_class_or_is_too_large():
    cycle = Automaton(0, [(state, "a", (state + 1) % 50) for state in range(50)], [0])
    assert len(SyntacticSemigroup(cycle, max_elements=50)) == 50
    for word in ("", "b"):
        with pytest.raises(InputError):
            SyntacticSemigroup(cycle).element(word)
    for limit in ("max_elements", "max_size"):
        with pytest.raises(LimitError, match=limit):
            SyntacticSemigroup(cycle, **{limit: 49})


AWKWARD = [
    "'",
    '"',
    "a b",
    "#",
    "ε",
    "\n",
    "\u2028",
    "e\u0301",
    "\\",
    "start",
    "\x1b[1m",
    '"arcs":',
]


@given(automata(most=3, tokens=AWKWARD))
def test_files_read_back_and_differ_from_a_grammar_s(automaton):
    for text in (automaton.to_text(), automaton.to_json()):
        assert parse_language(text) == automaton
        assert parse_automaton(text) == automaton
    grammar = automaton.to_grammar()
    assert parse_language(grammar.to_text()) == grammar
    assert parse_language(grammar.to_json()) == grammar


def test_text_as_people_type_it():
    text = "\ufeff# parity\r\n\r\nAutomaton \r\n"
    text += "even\ta\todd\r\n odd 'a'  even\r\naccept even\rstart even"
    assert parse_automaton(text) == Automaton(0, [(0, "a", 1), (1, "a", 0)], [0])
    assert parse_language("automaton -> a").starts[0].name == "automaton"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("start 0", "line 1: an automaton opens"),
        ("automaton\naccept 0", "start 0"),
        ("automaton\nstart 0", "accept 0"),
        ("automaton\nstart 0 1", "line 2: .* one start"),
        ("automaton\nstart 0\naccept 0, 1", "line 3: '0,' cannot name"),
        ("automaton\nstart 0\naccept O", "line 3: no arc leads"),
        ("automaton\n0 a 1\n0 a 2", "line 3: .* two arcs"),
        ("automaton\n0 ε 1", "cannot be empty"),
        ("automaton\n0 a b 1", "is no arc"),
        ("automaton\n0 ‘a’ 1", "is no arc"),
        ('automaton\n0 "\\q" 1', "no JSON string"),
        ('{"start": 0, "accepting": ["0"], "arcs": []}', "accepting"),
        ('{"start": 0, "accepting": [], "arcs": [[0, "a", true]]}', r"arcs\[0\]"),
        ('{"start": 0, "accepting": []}', "arcs"),
        ('{"arcs": []}', "start"),
        ('{"version": 2}', "newer"),
    ],
)
def test_malformed_files_name_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        parse_automaton(text)
