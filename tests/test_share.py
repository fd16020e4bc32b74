"""The share of the deep tests that a commit runs."""

import subprocess
import sys


def collected(*options):
    command = [sys.executable, "-m", "pytest", "--co", "-q", "tests/reference/words", *options]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return {line for line in lines if "::" in line}


def test_a_key_fixes_a_share_and_another_key_picks_another():
    first, second = collected("--share", "2:one"), collected("--share", "2:two")
    assert set() < first < collected()
    assert first == collected("--share", "2:one") != second
