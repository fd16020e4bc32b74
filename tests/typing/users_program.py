"""A program that uses all three library packages, as a typed project would.

`assert_type` fails on `Any`, and strict mode fails on an ignore that silences nothing.
"""

from collections.abc import Iterator, Sequence
from typing import assert_type

from hypothesis import given
from hypothesis.strategies import SearchStrategy

import distlearn
import distlearn_proofs as proofs
from distlearn import Grammar, Hypothesis, RewritingSystem, Tree, Word
from distlearn.catalogue import find_target
from distlearn_proofs import Difference, Verdict, Violation
from distlearn_properties import definitions, laws, strategies, vectors

WIDTH = distlearn.Option("width", 2, "How many tokens are compared.")


def learn(sample: Sequence[Word]) -> Grammar:
    return distlearn.learn(sample, "kl-substitutable", k=1, l=1)


def learning(name: str) -> None:
    grammar = assert_type(distlearn.learn(["c", "acb"]), Grammar)
    assert_type(distlearn.learn([("c",)], "rewriting"), RewritingSystem)
    assert_type(distlearn.learn(["c"], name), Hypothesis)
    assert_type(distlearn.hypotheses(["c", "acb"], "strong"), Iterator[Grammar])
    assert_type(distlearn.characteristic_sample(grammar), tuple[Word, ...])
    assert_type(distlearn.Settings(width=3)[WIDTH], int)
    assert_type(grammar.parse("acb"), Tree | None)
    assert_type(grammar.words(up_to=5), Iterator[Word])
    assert_type(Grammar.from_json(grammar.to_json()), Grammar)
    assert_type(distlearn.canonical_grammar(grammar).grammar, Grammar)
    assert_type(distlearn.SubstitutionGraph(["c"]).classes, tuple[tuple[Word, ...], ...])


def checking(grammar: Grammar) -> None:
    verdict = assert_type(proofs.check_substitutable(grammar, 5, timeout=60), Verdict[Violation])
    if verdict.witness is not None:
        assert_type(verdict.witness.u, Word)
    languages: list[distlearn.Language] = [
        find_target("ancbn").predicate,
        distlearn.Predicate(lambda word: len(word) == 1, "abc"),
        distlearn.WordList(["c"]),
        distlearn.LetterCounts.from_text("a = b"),
        distlearn.learn(["c"], "rewriting"),
    ]
    if (automaton := distlearn.automaton_of(Grammar.from_text("S -> a S | c"))) is not None:
        languages.append(automaton)
    for language in languages:
        compared = proofs.check_equivalent(grammar, language, 3, engine=proofs.Engine.ENUMERATE)
        assert_type(compared.witness, Difference | None)
    assert_type(proofs.check_converges(grammar, 5).outcome, proofs.Outcome)
    assert_type(proofs.check_unique_primes(grammar, 5).bound, int | None)
    assert_type(proofs.check_unambiguous(grammar, 5).witness, proofs.Ambiguity | None)
    assert_type(proofs.word_counts(grammar, 5), list[int | None])


@given(assert_type(strategies.samples("ab"), SearchStrategy[list[Word]]))
def obeys_the_laws(sample: list[Word]) -> None:
    laws.generates_its_sample(learn, sample)
    laws.ignores_order_and_duplicates(learn, sample, up_to=4)
    assert_type(definitions.is_substitutable(sample), bool)


def runs_a_vector() -> None:
    vector = assert_type(next(vectors.vectors_of("substitutable")), vectors.Vector)
    assert_type(vectors.failures(vector, distlearn.learn(vector.sample)), Iterator[str])
    assert_type(vectors.read_vectors(vectors.write_vectors([vector])), tuple[vectors.Vector, ...])


def mistakes(grammar: Grammar) -> None:
    """Never called: each line is one that the types must refuse."""
    distlearn.learn(["c"], learner=1)  # type: ignore[call-overload]
    distlearn.Settings()[WIDTH].upper()  # type: ignore[attr-defined]
    distlearn.Settings().kk  # type: ignore[attr-defined]  # noqa: B018
    grammar.words(up_to="5")  # type: ignore[arg-type]
    proofs.check_unambiguous(distlearn.WordList(["c"]), 5)  # type: ignore[arg-type]
    print(proofs.check_substitutable(grammar, 5).witness.u)  # type: ignore[union-attr]
    laws.generates_its_sample(len, [("c",)])  # type: ignore[arg-type]


if __name__ == "__main__":
    learning("local")
    checking(Grammar.from_text("S -> a S b | c"))
    obeys_the_laws()
    runs_a_vector()
