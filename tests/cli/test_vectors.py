"""`distlearn vectors`."""

import json
from pathlib import Path

import pytest

from distlearn_properties.vectors import SCHEMA, read_vectors


def test_learners_come_once_in_the_registrys_order(cli):
    assert cli("vectors --learner rewriting --learner strong --learner strong -o out").code == 0
    vectors = read_vectors(Path("out").read_text())
    assert list(dict.fromkeys(each.learner for each in vectors)) == ["strong", "rewriting"]
    assert len({each.name for each in vectors}) == len(vectors)


def test_the_schema(cli):
    assert json.loads(cli("vectors --schema").out) == SCHEMA


def test_bad_usage(cli):
    assert "no learner is named 'strnog'" in cli("vectors --learner strnog").error
    assert "takes no --learner" in cli("vectors --schema --learner strong").error


@pytest.mark.parametrize("options", ["--learner strong", pytest.param("", marks=pytest.mark.deep)])
def test_the_bytes_ignore_the_hash_seed_and_the_locale(spawn, options):
    environments = [
        {"PYTHONHASHSEED": "1", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        {"PYTHONHASHSEED": "2", "LC_ALL": "C.UTF-8", "PYTHONIOENCODING": "utf-16"},
    ]
    first, second = (spawn(f"vectors {options}", each).communicate()[0] for each in environments)
    assert first == second
    assert read_vectors(first.decode("ascii"))
