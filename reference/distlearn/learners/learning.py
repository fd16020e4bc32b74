"""The three things to do with a learner: a batch, a presentation, a characteristic sample."""

from collections.abc import Collection, Iterable, Iterator
from typing import Literal, TypeAlias, Unpack, overload

from distlearn.cbfg.grammar import ContextualFeatureGrammar
from distlearn.conjunctive.grammar import ConjunctiveGrammar
from distlearn.context_free.grammar import Grammar
from distlearn.errors import InputError
from distlearn.learners.learner import Hypothesis, Learned, Learner, Loop
from distlearn.learners.loops import from_text
from distlearn.learners.registry import find_learner
from distlearn.rewriting.system import RewritingSystem
from distlearn.settings import Options, Settings
from distlearn.teachers.consultation import consulting
from distlearn.words.tokens import as_word, as_words
from distlearn.words.word import Word, WordLike

GrammarLearner: TypeAlias = Literal[
    "substitutable",
    "strong",
    "kl-substitutable",
    "local",
    "local-context",
    "reglis",
    "congruential",
    "context-deterministic",
    "finite-kernel",
    "finite-context",
    "finite-distributional",
]


@overload
def learn(
    sample: Iterable[WordLike], learner: GrammarLearner = ..., **options: Unpack[Options]
) -> Grammar: ...
@overload
def learn(
    sample: Iterable[WordLike], learner: Literal["rewriting"], **options: Unpack[Options]
) -> RewritingSystem: ...
@overload
def learn(
    sample: Iterable[WordLike], learner: Literal["cbfg"], **options: Unpack[Options]
) -> ContextualFeatureGrammar: ...
@overload
def learn(
    sample: Iterable[WordLike], learner: Literal["conjunctive"], **options: Unpack[Options]
) -> ConjunctiveGrammar: ...
@overload
def learn(
    sample: Iterable[WordLike], learner: Learner[Learned], **options: Unpack[Options]
) -> Learned: ...
@overload
def learn(sample: Iterable[WordLike], learner: str, **options: Unpack[Options]) -> Hypothesis: ...
def learn(
    sample: Iterable[WordLike],
    learner: str | Learner[Hypothesis] = "substitutable",
    **options: Unpack[Options],
) -> Hypothesis:
    """Build a hypothesis from the whole sample. Order and repeats make no difference.

    >>> "aacbb" in learn(["c", "acb"])
    True
    """
    entry = find_learner(learner)
    return entry.build(set(as_words(sample)), entry.settings(options))


@overload
def hypotheses(
    presentation: Iterable[WordLike], learner: GrammarLearner = ..., **options: Unpack[Options]
) -> Iterator[Grammar]: ...
@overload
def hypotheses(
    presentation: Iterable[WordLike], learner: Literal["rewriting"], **options: Unpack[Options]
) -> Iterator[RewritingSystem]: ...
@overload
def hypotheses(
    presentation: Iterable[WordLike], learner: Literal["cbfg"], **options: Unpack[Options]
) -> Iterator[ContextualFeatureGrammar]: ...
@overload
def hypotheses(
    presentation: Iterable[WordLike], learner: Literal["conjunctive"], **options: Unpack[Options]
) -> Iterator[ConjunctiveGrammar]: ...
@overload
def hypotheses(
    presentation: Iterable[WordLike], learner: Learner[Learned], **options: Unpack[Options]
) -> Iterator[Learned]: ...
@overload
def hypotheses(
    presentation: Iterable[WordLike], learner: str, **options: Unpack[Options]
) -> Iterator[Hypothesis]: ...
def hypotheses(
    presentation: Iterable[WordLike],
    learner: str | Learner[Hypothesis] = "substitutable",
    **options: Unpack[Options],
) -> Iterator[Hypothesis]:
    """The hypothesis after each word, in the order given. The presentation may be endless.

    >>> ["aacbb" in hypothesis for hypothesis in hypotheses(["c", "acb", "aacbb"])]
    [False, True, True]
    """
    entry = find_learner(learner)
    settings = entry.settings(options)
    is_finite = isinstance(presentation, Collection)
    words = as_words(presentation) if is_finite else map(as_word, presentation)
    if entry.loop is not None:
        return _with_oracle(entry.loop, words, settings)

    def keeps(hypothesis: Hypothesis, word: Word) -> bool:
        if entry.conservative and isinstance(hypothesis, Grammar):
            return hypothesis.accepts([word], max_length=settings.max_length)[0]
        return entry.conservative and word in hypothesis

    return from_text(lambda sample: entry.build(sample, settings), words, keeps)


def _with_oracle(
    loop: Loop[Learned], presentation: Iterable[Word], settings: Settings
) -> Iterator[Learned]:
    """One oracle serves the whole presentation, and each hypothesis comes with a report."""
    with consulting(settings) as oracle:

        def confirmed(word: Word) -> Word:
            oracle.confirm([word])
            return word

        for hypothesis in loop(map(confirmed, presentation), oracle, settings):
            settings.report(oracle.report())
            yield hypothesis


def characteristic_sample(
    grammar: Grammar,
    learner: str | Learner[Hypothesis] = "substitutable",
    **options: Unpack[Options],
) -> tuple[Word, ...]:
    """Words from which, with any others of the language, `learn` finds the language.

    That is promised only if the language is in the learner's class.

    >>> characteristic_sample(Grammar.from_text("S -> a S b | c"))
    (('c',), ('a', 'c', 'b'))
    """
    if not isinstance(grammar, Grammar):
        raise InputError(f"a characteristic sample needs a Grammar, not a {type(grammar).__name__}")
    entry = find_learner(learner)
    return entry.sample_for(grammar, entry.settings(options))
