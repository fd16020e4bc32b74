"""Commands run in this process, in a folder of their own, unless a test is about the process."""

import io
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from distlearn_cli.main import run


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def lines(self):
        assert self.code == 0, self.err
        return self.out.splitlines()

    @property
    def answers(self):
        return [line.split("\t")[0] for line in self.lines]

    @property
    def data(self):
        data = json.loads(self.out)
        assert data["version"] == 1
        return data

    @property
    def error(self):
        """The message of a refusal, which is one line and exit code 2."""
        assert self.code == 2, self
        [line] = self.err.splitlines()
        assert line.startswith("error: ")
        return line


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("sample").write_text("c\naca\nbcb\nabcba\naacaa\n")
    Path("ancbn").write_text("S -> a S b | c\n")
    Path("dense").write_text("S -> a S | b S | a | b\n")
    return tmp_path


@pytest.fixture
def cli(capsys, monkeypatch):
    """`cli(line, stdin, name=content)` writes each named file, and runs the line."""

    def invoke(line, stdin="", **files):
        for name, content in files.items():
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return Result(run(shlex.split(line)), *capsys.readouterr())

    return invoke


@pytest.fixture
def spawn():
    started = []

    def start(line, env=(), **options):
        command = [sys.executable, "-m", "distlearn_cli", *shlex.split(line)]
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        started.append(subprocess.Popen(command, env={**os.environ, **dict(env)}, **options))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()
