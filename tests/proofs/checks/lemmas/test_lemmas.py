import pickle
from dataclasses import replace
from functools import reduce

import pytest

from distlearn import InputError, Predicate
from distlearn_proofs import Outcome, ReplayError, check_lemma, check_substitutable
from distlearn_proofs.certificates.first_order import FiniteModel, monoid, variables
from distlearn_proofs.checks.lemmas import check
from distlearn_proofs.checks.lemmas.lemma import share_a_context
from distlearn_proofs.checks.lemmas.statements import FALSE_LEMMAS, LEMMAS

U, V, W = variables("u v w")


@pytest.mark.parametrize("lemma", LEMMAS.values(), ids=LEMMAS)
def test_a_lemma_is_proved_and_its_premises_can_hold(lemma):
    verdict = check_lemma(lemma)
    assert verdict.outcome is Outcome.PROVED
    assert verdict.certificate.satisfies(lemma.premises & lemma.not_trivial & lemma.conclusion)
    assert pickle.loads(pickle.dumps(verdict)) == verdict


@pytest.mark.parametrize("lemma", FALSE_LEMMAS.values(), ids=FALSE_LEMMAS)
def test_a_false_lemma_has_a_countermodel(lemma):
    model = check_lemma(lemma.name).witness
    assert model.satisfies(monoid(with_reversal=False) & lemma.premises)
    assert not model.satisfies(lemma.conclusion)


def test_the_countermodel_of_union_gives_real_languages():
    model = check_lemma("union").witness
    sets = dict(model.sets)

    def verdict(members):
        def test(word):
            return reduce(lambda x, token: model.times[x][int(token)], word, 0) in members

        return check_substitutable(Predicate(test, map(str, sets["part"])), 4)

    assert verdict(sets["L"]).witness is None
    assert verdict(sets["K"]).witness is None
    assert verdict(sets["L"] + sets["K"]).outcome is Outcome.REFUTED


def test_a_rule_is_unsound_without_substitutability():
    weakened = share_a_context(lambda word: word.within("L"), W, U * V)
    lemma = replace(LEMMAS["sound-branching-rule"], premises=weakened)
    assert check_lemma(lemma).outcome is Outcome.REFUTED


def test_contradictory_premises_are_no_proof():
    verdict = check_lemma(replace(LEMMAS["sound-start-rule"], premises=~U.equals(U)))
    assert verdict.outcome is Outcome.UNKNOWN
    assert "vacuous" in verdict.reason


def test_a_false_model_is_caught_by_the_replay(monkeypatch):
    trivial = FiniteModel(((0,),), (), (("part", (0,)), ("L", ()), ("K", ())), ())
    monkeypatch.setattr(check, "_model", lambda *arguments: trivial)
    with pytest.raises(ReplayError):
        check_lemma("union")


def test_a_table_that_is_not_associative_is_no_monoid():
    def is_monoid(times):
        model = FiniteModel(times, (), (("part", (0, 1, 2)),), ())
        return model.satisfies(monoid(with_reversal=False))

    assert is_monoid(((0, 1, 2), (1, 2, 0), (2, 0, 1)))
    assert not is_monoid(((0, 1, 2), (1, 2, 0), (2, 1, 1)))


def test_a_time_out_is_unknown_and_a_wrong_name_is_refused():
    assert check_lemma("reversal", timeout=1e-6).outcome is Outcome.UNKNOWN
    with pytest.raises(InputError, match="intersection"):
        check_lemma("intersect")
