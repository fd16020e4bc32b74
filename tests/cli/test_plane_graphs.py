import pytest

from distlearn.catalogue import find_target
from distlearn.plane.kind import PLANE_GRAPHS

LEARNER = "--learner plane-substitutable"


@pytest.mark.parametrize(
    ("name", "form"),
    [("thick-triangles", ""), ("flagged-bundles", "--json"), ("prisms", "--json"), ("spirals", "")],
)
def test_a_sample_is_learned_listed_and_parsed(cli, name, form):
    sample = cli(f"sample catalogue:{name} {LEARNER} {form}").out
    assert cli(f"learn - {LEARNER} {form} -o learned", sample).code == 0
    listed = cli("words learned --up-to 15").out
    assert listed == cli(f"words catalogue:{name} --up-to 15").out
    graphs = PLANE_GRAPHS.parse(listed)
    assert len(graphs) > 2
    assert all(map(find_target(name).predicate, graphs))
    answers = cli("parse learned -", f'{graphs[-1]}\n{{"outer": [1, 2]}}').answers
    assert answers == ["yes", "no"]


def test_a_refusal_names_the_option(cli):
    square = '{"outer": [1, 4, 3, 2], "faces": [[1, 2, 3, 4]]}'
    result = cli(f"learn - {LEARNER} --boundary 3", square)
    assert result.code == 2
    assert "raise it with --boundary" in result.err
