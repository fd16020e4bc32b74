"""Answers survive a run however it ends, and serve only the oracle that gave them."""

import json

import pytest

from distlearn import AnswerFile, InputError, Settings, TeacherError
from distlearn.teachers.consultation import consulting
from distlearn.teachers.programs import oracle_command

WORDS = [("a",), (), ("é", '"'), ("b",)]
ANSWERS = [True, False, False, True]


def is_letter(word):
    return len(word) == 1


@pytest.fixture
def path(tmp_path):
    return tmp_path / "answers.jsonl"


def ask(path, oracle=is_letter, name="letters", words=WORDS, **options):
    with consulting(Settings(oracle=oracle, answers=AnswerFile(path, name), **options)) as asked:
        assert asked.accepts(words) == ANSWERS[: len(words)]
    return asked.report().membership_queries, asked.report().reused_answers


def test_a_second_run_pays_for_nothing(path):
    assert ask(path) == (4, 0)
    before = path.read_bytes()
    assert ask(path, max_queries=0) == (0, 4)
    assert path.read_bytes() == before
    assert list(map(json.loads, before.splitlines()))[:2] == [
        {"version": 1, "kind": "answers", "oracle": "letters"},
        {"word": ["a"], "answer": True},
    ]


@pytest.mark.parametrize(
    ("raised", "seen"), [(KeyboardInterrupt, KeyboardInterrupt), (OSError, TeacherError)]
)
def test_a_failure_within_a_batch_loses_no_answer(path, raised, seen):
    def failing(word):
        if word == WORDS[-1]:
            raise raised
        return is_letter(word)

    with pytest.raises(seen):
        ask(path, failing)
    assert ask(path) == (1, 3)


@pytest.mark.parametrize("lost", [1, 2, 20, 31])
def test_a_last_line_that_was_cut_short_is_mended(path, lost):
    ask(path)
    whole = path.read_bytes()
    path.write_bytes(whole[:-lost])
    assert ask(path) == ((0, 4) if lost == 1 else (1, 3))
    assert path.read_bytes() == whole


@pytest.mark.parametrize("ending", [b"\r\n", b"\r", b"\n\n", b" \t\n"])
def test_a_file_saved_by_an_editor_reads_the_same(path, ending):
    ask(path, words=WORDS[:3])
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", ending))
    assert [ask(path), ask(path)] == [(1, 3), (0, 4)]


def test_another_oracle_is_refused_by_its_name_or_by_its_answers(path):
    ask(path)
    before = path.read_bytes()
    with pytest.raises(InputError, match="another oracle"):
        ask(path, name="words")
    with pytest.raises(TeacherError, match="contradicts its file of answers"):
        ask(path, lambda word: True)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda data: b"ab\naabb", "not a file of answers"),
        (lambda data: data.decode().encode("utf-16"), "not a file of answers in UTF-8"),
        (lambda data: data.replace(b'"version": 1', b'"version": 2'), "format version 2"),
        (lambda data: data.replace(b"true", b"1", 1), "line 2: expected"),
        (lambda data: data.replace(b'["a"]', b'[["a"]]'), "line 2: expected"),
        (lambda data: data + b"my own note", "line 6: expected"),
        (lambda data: data + b'{"word": ["a"], "answer": false}\n', "line 6: a has both"),
    ],
)
def test_a_bad_file_is_refused_and_left_alone(path, edit, message):
    ask(path)
    path.write_bytes(edited := edit(path.read_bytes()))
    with pytest.raises(InputError, match=f"answers.jsonl: .*{message}"):
        ask(path)
    assert path.read_bytes() == edited


def test_two_runs_cannot_share_a_file_at_once(path):
    with (
        consulting(Settings(oracle=is_letter, answers=AnswerFile(path, "letters"))),
        pytest.raises(InputError, match="another run"),
    ):
        ask(path)


def test_a_place_that_cannot_hold_answers_is_refused(path):
    for place in (path.parent, path / "below"):
        with pytest.raises(InputError, match="cannot keep answers"):
            ask(place)


def test_a_run_whose_oracle_contradicts_itself_leaves_no_answer(path):
    ask(path, words=WORDS[:1])
    before, heard = path.read_bytes(), set()

    def fickle(word):
        is_repeat = word in heard
        heard.add(word)
        return is_letter(word) != is_repeat

    with pytest.raises(TeacherError, match="contradicts itself"):
        ask(path, fickle)
    assert path.read_bytes() == before


def test_answers_that_a_surplus_line_has_shifted_are_not_kept(path):
    script = r"read w; printf 'true\nfalse\nfalse\ntrue\n'; cat >/dev/null"
    surplus = pytest.raises(TeacherError, match="nothing asked for")
    with oracle_command(["sh", "-c", script]) as oracle, surplus:
        ask(path, oracle)
    assert ask(path) == (4, 0)
