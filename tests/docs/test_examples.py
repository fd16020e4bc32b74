"""Every example in the README and under docs/ runs, and prints what the page says.

A page's blocks run in order, in a scratch folder that holds a copy of docs/examples/. The `pycon`
blocks of a page share their names. A `console` block may use `distlearn`, `cat`, `echo`, `echo $?`
and pipes; only standard output is compared, and `...` matches anything.
"""

import doctest
import io
import os
import re
import shlex
import shutil
import sys
import warnings
from contextlib import redirect_stderr, redirect_stdout
from itertools import groupby
from pathlib import Path
from unittest.mock import patch

import pytest

from distlearn_cli.main import run

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^( *)```(pycon|console)\n(.*?)^\1```", re.MULTILINE | re.DOTALL)


def run_program(program, arguments, stdin, last_code):
    """The standard output, the standard error and the exit code."""
    if program == "echo":
        return " ".join(arguments).replace("$?", str(last_code)) + "\n", "", 0
    if program == "cat":
        return "".join(Path(name).read_text(encoding="utf-8") for name in arguments), "", 0
    assert program == "distlearn", f"a console block cannot run {program}"
    with (
        patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()))),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
    ):
        code = run(arguments)
    return out.getvalue(), err.getvalue(), code


def console_failures(block):
    preamble, *examples = re.split(r"^\$ ", block.replace("\\\n", ""), flags=re.MULTILINE)
    assert not preamble, "a console block starts with a command"
    examples = [example.partition("\n")[::2] for example in examples]
    code = 0
    for (line, expected), (following, _) in zip(examples, [*examples[1:], ("", "")], strict=True):
        out = ""
        for is_pipe, words in groupby(shlex.split(line), key="|".__eq__):
            if not is_pipe:
                program, *arguments = words
                out, err, code = run_program(program, arguments, out, code)
                if code not in (0, 1, 3) and following != "echo $?":
                    yield f"$ {line}\nexited with {code}: {err}"
        if not doctest.OutputChecker().check_output(expected, out, doctest.ELLIPSIS):
            yield f"$ {line}\nexpected:\n{expected}got:\n{out}"


def pycon_failures(block, names):
    test = doctest.DocTestParser().get_doctest(block, names, "block", None, 0)
    assert test.examples, "a pycon block has an example"
    reports = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    runner.run(test, out=reports.append, clear_globs=False)
    names.update(test.globs)
    return reports


def failures(text):
    names = {"__name__": "__main__"}
    for match in BLOCK.finditer(text):
        indent, kind, block = match.groups()
        block = re.sub(f"^{indent}", "", block, flags=re.MULTILINE)
        line = text.count("\n", 0, match.start()) + 1
        found = pycon_failures(block, names) if kind == "pycon" else console_failures(block)
        yield from (f"in the block at line {line}:\n{each}" for each in found)


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs/examples", tmp_path / "docs/examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_print_what_the_page_says(page):
    text = page.read_text(encoding="utf-8")
    if "-- node " in text and not shutil.which("node"):
        text = BLOCK.sub(lambda block: "" if "-- node " in block[0] else block[0], text)
        warnings.warn("node is not installed, so its examples were left out", stacklevel=1)
    if found := list(failures(text)):
        pytest.fail("\n".join(found), pytrace=False)


@pytest.mark.parametrize(
    "text",
    [
        "```pycon\n>>> 1 + 1\n3\n```",
        "```console\n$ echo c | distlearn words words:- --up-to 1\nd\n```",
        "```console\n$ distlearn learn missing.txt\n```",
        "- item\n  ```console\n  $ distlearn learners\n  ...nobody...\n  ```",
    ],
)
def test_a_wrong_example_is_caught(text):
    assert len(list(failures(text))) == 1
