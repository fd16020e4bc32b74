"""The black-box learner, from seeds to a grammar. Expected words come from the parsers' rules."""

import random
import re
from itertools import count

import pytest

import distlearn
from distlearn import InputError, LimitError, TeacherError, UnfinishedError
from distlearn.learners.black_box.learner import BlackBoxLearner
from distlearn.learners.black_box.phrases import CERTAIN, Phrase

from ....random_targets import context_free
from ....random_targets.runs import seeds_of
from .languages import programs, reducing, statements, strings, sums

SUMS = ["(12+3)*4", "0-7"]
STATEMENTS = ["print x;\nloop {\n  print (ab + c) - d;\n  loop { print y; }\n}\n"]


def learned(seeds, oracle, **options):
    return distlearn.learn(seeds, "black-box", oracle=oracle, **options)


def assert_agrees(grammar, parser, inside, outside):
    assert all(map(parser, inside))
    assert not any(map(parser, outside))
    assert [each for each in inside if tuple(each) not in grammar] == []
    assert [each for each in outside if tuple(each) in grammar] == []


def test_it_finds_sums_exactly_up_to_a_length():
    grammar = learned(SUMS, sums)
    words = ["".join(each) for each in grammar.words(4)]
    numbers = [10, 90, 900, 9000]  # of one digit, of two, and so on
    with_signs = 3 * 10 * 10 + 10 + 2 * 3 * 10 * 90 + 90
    assert len(words) == sum(numbers) + with_signs
    assert all(map(sums, words))
    assert len(grammar.rules) <= 25


def test_it_finds_white_space_and_where_it_is_needed():
    inside = ["print(z);", "\n print \n q ;loop{}", "loop{print a+b+c;print printer;}"]
    outside = ["printx;", "print a b;", "lo op{}", "print x;\t", "loop{print x}"]
    assert_agrees(learned(STATEMENTS, statements), statements, inside, outside)


def test_it_finds_text_escapes_and_comments():
    grammar = learned(['["a b", /* note */ "c\\nd", []]'], strings)
    inside = ['""', '"#%[Z"', '"\\t\\n x"', '/**/[/* ! */"" /*]*/]']
    assert_agrees(grammar, strings, inside, ['"""', '"\\x"', '"\n"', '[/*"*/"]'])
    assert {"text", "opt_space"} <= {each.name for each in grammar.nonterminals}


def test_a_keyword_that_is_rejected_as_a_name_leaves_the_names():
    is_sum = re.compile(r"(?!do\b)[do]+(\+(?!do\b)[do]+)*").fullmatch
    grammar = learned(["dd+o"], lambda text: bool(is_sum(text)))
    assert_agrees(grammar, is_sum, ["d", "od", "doo", "dod+o"], ["do", "o+do"])


def test_characters_beyond_ascii_come_from_the_seeds():
    is_pair = re.compile(r"[^\W\d_]+→[^\W\d_]+").fullmatch
    grammar = learned(["été→ü"], lambda text: bool(is_pair(text)))
    assert_agrees(grammar, is_pair, ["ü→Zé"], ["→é", "é→1"])


def test_a_seed_of_two_kilobytes_takes_few_queries():
    generator, reports = random.Random(0), []

    def block(depth):
        inner = (block(depth - 1) for _ in range(3)) if depth else ["print (a + b) - name;\n"]
        return f"loop {{\n{''.join(inner)}}}\nprint {generator.choice('xyz')};\n"

    assert len(seed := block(3) * 2) > 2000
    assert tuple("print a-(b);loop{}") in learned([seed], statements, report=reports.append)
    assert reports[0].membership_queries < 3000


def test_the_order_of_the_seeds_does_not_matter_and_the_report_is_true():
    asked, reports = set(), []
    grammar = learned(SUMS, lambda text: asked.add(text) or sums(text), report=reports.append)
    assert grammar.to_text() == learned(SUMS[::-1] * 2, sums).to_text()
    [report] = reports
    assert report.membership_queries == len(asked)
    assert (report.precision.accepted, report.precision.drawn) == (300, 300)


def test_what_no_context_free_grammar_can_do_is_never_a_success():
    def is_copy(text):
        left, _, right = text.partition("=")
        return left == right and left.isascii() and left.isalpha()

    with pytest.raises(UnfinishedError) as caught:
        learned(["ab=ab", "c=c"], is_copy, max_counterexamples=3)
    word, grammar = caught.value.counterexample, caught.value.hypothesis
    assert (word in grammar) != is_copy("".join(word))
    assert "ab=ab" in grammar


def test_at_the_limit_on_queries_the_best_grammar_has_only_tested_rules():
    reports = []
    with pytest.raises(LimitError, match=r"lacks '\(12\+3\)\*4'.*max_queries") as caught:
        learned(SUMS, sums, max_queries=110, report=reports.append)
    assert reports[0].limit == "max_queries"
    words = ["".join(each) for each in caught.value.hypothesis.words(3)]
    assert len(words) > 1
    assert all(map(sums, words))


@pytest.mark.parametrize(
    ("stop", "message"), [(KeyboardInterrupt, "interrupted"), (OSError, "raised OSError")]
)
def test_an_interruption_or_a_crash_leaves_the_best_grammar(stop, message):
    calls = count()

    def parser(text):
        if next(calls) == 200:
            raise stop
        return sums(text)

    with pytest.raises(UnfinishedError, match=message) as caught:
        learned(SUMS, parser)
    assert "0-7" in caught.value.hypothesis


def test_the_time_limit_leaves_a_grammar(monkeypatch):
    monkeypatch.setattr("distlearn.work.monotonic", count().__next__)
    with pytest.raises(UnfinishedError, match="time limit of 120 s") as caught:
        learned(SUMS, sums, time_limit=120)
    assert not caught.value.hypothesis.is_empty()


def test_progress_shows_queries_rules_and_seeds():
    steps = []
    learned(SUMS, sums, progress=lambda *each: steps.append(each))
    assert re.fullmatch(r"[1-9][\d,]* queries, [1-9]\d* rules; seeds covered", steps[-1][0])
    assert {each[1:] for each in steps} == {(0, 2), (1, 2), (2, 2)}


def test_hypotheses_take_exact_strings():
    steps = distlearn.hypotheses(iter(["print a;", "loop { }"]), "black-box", oracle=statements)
    assert ["loop{print b ;}" in each for each in steps] == [False, True]


@pytest.mark.parametrize(
    ("seeds", "oracle", "error", "message"),
    [
        ([], sums, InputError, "at least one seed"),
        ([("12", "+", "3")], sums, InputError, "not the token '12'"),
        (["1", "1 + 2", "1++"], sums, TeacherError, r"sample: '1\+\+', and 1 more of the 3"),
        (["1+2\n"], sums, TeacherError, "without its final line end"),
        (["1+2"], lambda text: True, TeacherError, "accepts everything"),
    ],
)
def test_what_cannot_be_learned_from_is_refused(seeds, oracle, error, message):
    with pytest.raises(error, match=message):
        learned(seeds, oracle)


def test_the_empty_word_may_be_a_seed():
    is_bits = re.compile("[01]*").fullmatch
    grammar = learned(["", "101"], lambda text: bool(is_bits(text)))
    assert_agrees(grammar, is_bits, ["", "0", "0011"], ["2", " "])


@pytest.mark.deep
def test_on_random_grammars_it_keeps_every_seed_and_names_a_true_fault():
    for seed in seeds_of(context_free.congruential, 0, 15):
        target = context_free.congruential(seed)
        function = target.new_function()
        try:
            grammar = learned(target.sample, lambda text, f=function: f(tuple(text)))
        except UnfinishedError as error:
            grammar, word = error.hypothesis, error.counterexample
            assert (word in grammar) != function(word)
        assert all(grammar.accepts(target.sample))


def test_brackets_are_not_taken_for_text_where_an_atom_may_be_anything():
    lists = reducing([(r"[!-'*-~]+", "v"), ("[()]", "")], [(r"\(v*\)", "v")], "v", blank=" ")
    assert_agrees(learned(["(a (b) ())"], lists), lists, ["((x+1 ()) $)"], ["(", "a b", "())"])


@pytest.mark.parametrize(
    ("rules", "seeds"),
    [
        ("S -> a S b | a b", ["aabb"]),
        ("S -> a S a | b S b | c", ["aca", "abcba"]),
        ("S -> S S | a S b | a b", ["abab", "aabb"]),
        ("S -> a b S | a b", ["abab"]),
        ("S -> 'a' S 'b' | '#'", ["aa#bb"]),
    ],
)
def test_where_letters_form_no_names_each_is_a_symbol(rules, seeds):
    target = distlearn.Grammar.from_text(rules)
    grammar = learned(seeds, lambda text: tuple(text) in target, test_queries=30)
    assert list(grammar.words(11)) == list(target.words(11))


def test_it_finds_a_row_of_optional_parts():
    is_tag = re.compile(r"v?[12]+(\.[12]+)*(-rc[12]*)?(\.post)?(\+[xy]+)?").fullmatch
    grammar = learned(["v1.2.1", "2-rc1", "1.post", "12+xy"], lambda text: bool(is_tag(text)))
    inside = ["v21.1.1.22-rc12.post+yx", "1.2.post", "1-rc+x"]
    assert_agrees(grammar, is_tag, inside, ["vv1", "1.post-rc1", "1+x.post", "1-rc1.2", "1."])


def test_a_language_that_nests_without_brackets_is_not_taken_for_a_row():
    choices = reducing([("[0-9]", "e"), ("[?:]", "")], [(r"e\?e:e", "e")], "e")
    grammar = learned(["1?2:3"], choices, test_queries=30)
    assert_agrees(grammar, choices, ["1?" * 9 + "2" + ":3" * 9], ["1?" * 9 + "2" + ":3" * 8])


def test_a_number_may_have_a_greatest_value():
    def is_port(text):
        return bool(re.fullmatch(":[1-9][0-9]*", text)) and int(text[1:]) <= 2047

    grammar = learned([":80"], is_port, test_queries=30)
    assert sorted(map("".join, grammar.words(7))) == sorted(f":{n}" for n in range(1, 2048))


def is_settings(text):
    """Lines such as `key = 1`, with keys that differ. A comment runs to the end of its line."""
    lines = [re.fullmatch(r" *(?:([a-z]+) *= *[0-9]+ *)?(#.*)?", x) for x in text.split("\n")]
    keys = [each[1] for each in lines if each and each[1]]
    return all(lines) and len(keys) == len(set(keys))


@pytest.mark.deep
def test_lines_with_comments_and_with_keys_that_must_differ():
    with pytest.raises(UnfinishedError) as caught:
        learned(["a=1\nbc = 2\n# note\nd=34\n"], is_settings, max_counterexamples=8)
    inside = ["p=1\nq =2\n\n  r= 3\ns=4\n#x y\nt=5"]
    assert_agrees(caught.value.hypothesis, is_settings, inside, ["p=1 q=2", "p#=1", "p=\n1"])


def test_a_repair_that_does_harm_does_not_reach_the_result(monkeypatch):
    def harm(learner, words):
        learner.sketch.add(learner.sketch.top, Phrase(("harm",)), CERTAIN)
        return True

    def parser(text):
        return sums(re.sub(r"([-+*])\1", r"\1", text))

    # It is left to the comparison to find that a sign may be doubled.
    monkeypatch.setattr(BlackBoxLearner, "_probe", lambda *_: None)
    monkeypatch.setattr(BlackBoxLearner, "follow", harm)
    with pytest.raises(UnfinishedError) as caught:
        learned(SUMS, parser)
    assert parser("".join(caught.value.counterexample))
    assert "harm" not in caught.value.hypothesis


def test_a_prefix_sign_before_a_name_of_any_characters_is_not_taken_for_text():
    """Only a name of two characters or more takes an argument."""
    tokens = [(r"[^\s!()]{2,}", "f"), ("[a-z]", "e"), ("[!()]", "")]
    terms = reducing(tokens, [(r"f\(e\)|f(?!\()|!e", "e")], "e")
    grammar = learned(["x", "man(y)", "!see(john)"], terms, test_queries=30)
    assert_agrees(grammar, terms, ["walk(!of(z))", "!!up(mary)"], ["w(x)", "x!", "up()"])


def test_a_list_of_trees_may_have_text_between_them():
    trees = reducing([(r"[!-'*-~ ]", "v"), ("[()]", "")], [(r"\([vt]*\)", "t")], "t")
    grammar = learned(["(s (a b) (c d) e)", "(x y)"], trees, test_queries=30)
    assert_agrees(grammar, trees, ["(" + "(a) b " * 50 + ")"], ["(a)(b)", "((a)"])


@pytest.mark.deep
def test_a_semicolon_that_is_a_statement_is_not_taken_for_one_everywhere():
    seeds = [
        "{x=1;}",
        "{;y;}",
        "{-2;x=y-1;}",
        "{for(x=1;x;x=x-1){y;}}",
        "{while(x)y=(2);for(;;);{}}",
    ]
    inside = ["{for(;;)for(;x;)while(-1){;;z=-(z-z);}}", "{for(1;;2)for(;;)for(;;)x;}"]
    outside = ["{for(;;)}", "{for({};;);}", "{x=for(;;);}", "{-{}}", "{for(;;;);}"]
    assert_agrees(learned(seeds, programs), programs, inside, outside)


def test_a_run_that_is_stopped_during_a_repair_names_the_word_that_it_was_mending():
    def parser(text):
        return sums(text) and text.count("(") <= 3

    with pytest.raises(LimitError, match=r"the result (lacks|has) .*max_queries") as caught:
        learned(SUMS, parser, max_queries=2000)
    word, grammar = caught.value.counterexample, caught.value.hypothesis
    assert (word in grammar) != parser("".join(word))
