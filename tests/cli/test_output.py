import errno
import os
import stat
from pathlib import Path

import pytest

from distlearn_cli.output import progress_bar

WORDS = "words ancbn --up-to 3"


def test_a_file_keeps_its_permissions_and_its_links(cli):
    Path("real").write_text("old")
    Path("real").chmod(0o640)
    Path("link").symlink_to("real")
    assert cli(f"{WORDS} -o link").lines == []
    assert Path("link").is_symlink()
    assert Path("real").read_text() == "c\na c b\n"
    assert stat.S_IMODE(Path("real").stat().st_mode) == 0o640


def test_a_new_file_has_the_usual_permissions(cli):
    cli(f"{WORDS} -o new")
    assert Path("new").stat().st_mode == Path("sample").stat().st_mode


@pytest.mark.parametrize("name", ["old", "new"])
def test_an_error_halfway_leaves_nothing(cli, name):
    Path("old").write_text("old")
    before = set(os.listdir())
    assert "--max-words" in cli(f"words dense --up-to 9 --max-words 20 -o {name}").error
    assert (set(os.listdir()), Path("old").read_text()) == (before, "old")


def test_a_full_disk_leaves_the_old_file(cli, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    assert "old: cannot write: no space" in cli(f"{WORDS} -o old", old="old").error
    assert sorted(os.listdir()) == ["ancbn", "dense", "old", "sample"]
    assert Path("old").read_text() == "old"


@pytest.mark.parametrize(
    ("output", "message"),
    [("no/out", "folder does not exist"), ("no/", "folder"), (".", "directory"), ("''", "empty")],
)
def test_an_impossible_output_is_refused_before_any_reading(cli, output, message):
    assert message in cli(f"learn missing -o {output}").error


@pytest.mark.parametrize("name", ["sample", "./sample", "soft", "hard"])
def test_an_input_is_never_overwritten(cli, name):
    before = Path("sample").read_text()
    os.symlink("sample", "soft")
    os.link("sample", "hard")
    for line in ("learn sample", "parse ancbn sample", "sample words:sample"):
        assert "is an input" in cli(f"{line} -o {name}").error
    assert Path("sample").read_text() == before


def test_devices_are_written_not_replaced(cli):
    assert cli(f"{WORDS} -o {os.devnull}").lines == []
    assert Path(os.devnull).is_char_device()


def test_a_terminal_obeys_no_token(cli, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    text = cli("learn -", "[red] \x9b2J").out
    assert "'[red]' '\\x9b2J'" in text


@pytest.mark.parametrize(
    ("is_terminal", "delay", "is_drawn"), [(True, 0, True), (True, 60, False), (False, 0, False)]
)
def test_progress_needs_a_terminal_and_a_delay(cli, monkeypatch, is_terminal, delay, is_drawn):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr.isatty", lambda: is_terminal)
    monkeypatch.setattr(progress_bar, "DELAY", delay)
    result = cli(WORDS)
    assert result.lines == ["c", "a c b"]
    assert ("listing words" in result.err) == is_drawn


def test_progress_never_erases_an_unfinished_line(monkeypatch, capsys):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setattr(progress_bar, "DELAY", 0)
    bar = progress_bar.ProgressBar()
    bar.hide(before='{"words": [')
    bar("listing words", 1, 2)
    bar.hide()
    assert capsys.readouterr().err == ""


def test_a_long_json_list_is_whole(cli):
    assert len(cli("words dense --up-to 8 --json").data["words"]) == 2**9 - 2
