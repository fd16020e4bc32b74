"""A sweep gives one answer, however it is shared out or interrupted."""

import json
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest

from distlearn import InputError, WordList
from distlearn_proofs import Automata, FiniteLanguages, Grammars, local_workers, search

UNIVERSE = Grammars("ab", size=5, up_to=4)
CLAIMS = [
    "substitutable(L) implies substitutable(reversal(L))",
    'not ("a" in L and "bb" in L)',
    'substitutable(L) and "ab" in L and "" in L implies not "aabb" in L',
]


@pytest.mark.parametrize("claim", CLAIMS)
def test_any_number_of_threads_gives_the_same_verdict(claim):
    with ThreadPoolExecutor(3) as threads:
        assert search(claim, UNIVERSE, executor=threads, workers=3) == search(claim, UNIVERSE)


@pytest.mark.deep
@pytest.mark.parametrize("jobs", [1, 3])
def test_any_number_of_processes_gives_the_same_verdict(jobs):
    with local_workers(jobs) as processes:
        for claim in CLAIMS:
            assert search(claim, UNIVERSE, executor=processes) == search(claim, UNIVERSE)


def test_a_function_that_cannot_be_sent_is_refused():
    with local_workers(2) as processes, pytest.raises(InputError, match="top level of a module"):
        search("fine(L)", UNIVERSE, predicates={"fine": lambda _: True}, executor=processes)


class Counting:
    """A predicate that interrupts the sweep at one call."""

    def __init__(self, interrupt_at=None):
        self.calls, self.interrupt_at = 0, interrupt_at

    def __call__(self, grammar):
        self.calls += 1
        if self.calls == self.interrupt_at:
            raise KeyboardInterrupt
        return "a" in grammar

    def __repr__(self):
        return "Counting"


def test_an_interrupted_sweep_resumes_where_it_was(tmp_path):
    file, claim, resumed = tmp_path / "place", 'has_a(L) implies "a" in L', Counting()
    with pytest.raises(KeyboardInterrupt):
        search(claim, UNIVERSE, predicates={"has_a": Counting(60)}, resume=file)
    done = json.loads(file.read_text())["tally"]["cases"]
    verdict = search(claim, UNIVERSE, predicates={"has_a": resumed}, resume=file)
    assert verdict == search(claim, UNIVERSE, predicates={"has_a": Counting()})
    assert 0 < done == verdict.cases - resumed.calls
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize("claim", CLAIMS[1:])
def test_a_sweep_in_instalments_gives_the_same_verdict(claim, tmp_path):
    for most in (0, 7, 100, None, None):
        verdict = search(claim, UNIVERSE, resume=tmp_path / "place", max_cases=most)
    assert verdict == search(claim, UNIVERSE)


def test_the_file_of_another_search_is_refused_and_kept(tmp_path):
    def run(claim="own(L) or L <= X", states=1, word="a", own=lambda _: True):
        named = {"languages": {"X": WordList([word])}, "predicates": {"own": own}}
        return search(claim, Automata("a", states=states), resume=tmp_path / "place", **named)

    assert run().cases == run(claim="own( L )  or  (L<=X)").cases == 3
    saved = (tmp_path / "place").read_text()
    for change in [{"claim": "own(L)"}, {"states": 2}, {"word": "b"}, {"own": lambda _: False}]:
        with pytest.raises(InputError, match="from another search"):
            run(**change)
    assert (tmp_path / "place").read_text() == saved


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda _: "S -> a", "not the saved place"),
        (lambda text: text[:-9], "not the saved place"),
        (lambda text: text.replace('"level": 1', '"level": "1"'), "damaged"),
        (lambda text: text.replace('"cases": 3', '"cases": 4'), "damaged"),
        (lambda text: text.replace('"first": {}', '"first": {"false": 7}'), "damaged"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "version"),
    ],
)
def test_a_file_that_is_no_saved_place_is_refused_and_kept(spoil, message, tmp_path):
    file, universe = tmp_path / "place", Automata("a", states=1)
    search("L == L", universe, resume=file)
    file.write_text(spoilt := spoil(file.read_text()))
    with pytest.raises(InputError, match=message):
        search("L == L", universe, resume=file)
    assert file.read_text() == spoilt


@pytest.mark.parametrize("change", [{"cases": "3"}, {"cases": -1}, {"first": {"maybe": 0}}])
def test_a_malformed_place_is_refused_though_its_checksum_is_right(change, tmp_path):
    file, universe = tmp_path / "place", Automata("a", states=1)
    search("L == L", universe, resume=file)
    data = json.loads(file.read_text())
    data["tally"] |= change
    data["checksum"] = sha256(json.dumps(data["tally"], sort_keys=True).encode()).hexdigest()
    file.write_text(json.dumps(data))
    with pytest.raises(InputError, match=next(iter(change))):
        search("L == L", universe, resume=file)


def test_progress_is_reported():
    steps = []
    search("L == L", UNIVERSE, progress=lambda step, *_: steps.append(step))
    assert steps[0].startswith("judging cases")


@pytest.mark.parametrize(
    ("claim", "released"),
    [
        (
            'L <= hypothesis(L, learner="kl-substitutable", k=2)',
            "612143d9d5393f76a69a448d34a21eb3d0d51cbf6750aef1131f1a5ca1b2ae54",
        ),
        (
            "reversible(L) implies locally_testable(L, 2, true) or unique_primes(L)",
            "22313e9e3fde682c10ef336586c471a48e937c423339732b56406b192a5e9c63",
        ),
        (
            'substitutable(L, scope="local") or L == {"a"}',
            "8ed821bf1c095807b83e69a7b079b64b1e771b44a4dea6251b9dc14618d256e2",
        ),
    ],
)
def test_a_search_keeps_the_fingerprint_that_the_release_saved(claim, released, tmp_path):
    search(claim, FiniteLanguages("a", up_to=1), engine="enumerate", resume=tmp_path / "place")
    assert json.loads((tmp_path / "place").read_text())["search"] == released
