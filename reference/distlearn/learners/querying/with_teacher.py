"""What the learners with a minimally adequate teacher share."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sized
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, Protocol, TypeVar

from distlearn.automata.automaton import Automaton
from distlearn.errors import LimitError
from distlearn.languages.language import Language
from distlearn.languages.of_examples import Written
from distlearn.learners.loops import ActiveLearner
from distlearn.learners.querying.regular_fallback import FALLBACK_STATES, listed, with_fallbacks
from distlearn.learners.querying.repair import Attempt, Repair, unchanged
from distlearn.progress import Progress, silent
from distlearn.settings import Settings
from distlearn.teachers.consultation import MonitoredOracle, consulting
from distlearn.teachers.options import QUERY_OPTIONS
from distlearn.teachers.oracle import Oracle
from distlearn.teachers.trials import alphabet_of
from distlearn.teachers.wrappers import Metered
from distlearn.words.word import Token, Word, WordLike
from distlearn.work import Budget

TEACHER_OPTIONS = (*QUERY_OPTIONS, FALLBACK_STATES)
_TOKENS_IN_A_CELL = 3
_SELECTION = "a selection of primal or dual nonterminals"


class _Parsed(Language, Written, Protocol):
    @property
    def rules(self) -> Sized: ...

    def accepts(
        self, words: Iterable[WordLike], /, *, max_length: int = ..., progress: Progress = silent
    ) -> list[bool]: ...


Guess = TypeVar("Guess", bound=_Parsed)


@dataclass(frozen=True)
class WithTeacher(Generic[Guess]):
    """Makes the `build` and the `loop` of a registry entry from an `ActiveLearner`."""

    new_learner: Callable[[tuple[Token, ...], Oracle[Word], Settings], ActiveLearner[Word, Guess]]
    simplified: Callable[[Guess, Progress, Callable[[Guess], bool]], Guess]
    """A readable form of the last hypothesis. It may ask whether the teacher approves of one."""
    from_automaton: Callable[[Automaton], Guess]
    selections: Callable[[Repair[Word, Guess]], Iterable[Attempt[Guess]]]
    """Attempts of the primal or dual learner whose class holds this learner's."""
    is_context_free: bool = True

    def build(self, sample: Collection[Word], settings: Settings) -> Guess:
        """The teacher tests every hypothesis on the sample, so the result generates it."""
        with consulting(settings, sample) as oracle:
            return self._learn(oracle, sample, settings)

    def loop(
        self, presentation: Iterable[Word], oracle: MonitoredOracle[Word], settings: Settings
    ) -> Iterator[Guess]:
        """The hypothesis after each word. Learning runs again only for a word that it lacks."""
        seen: set[Word] = set()
        hypothesis = None
        for word in presentation:
            seen.add(word)
            if (
                hypothesis is None
                or not hypothesis.accepts([word], max_length=settings.max_length)[0]
            ):
                hypothesis = self._learn(oracle, seen, settings)
            yield hypothesis

    def _learn(
        self, oracle: MonitoredOracle[Word], sample: Collection[Word], settings: Settings
    ) -> Guess:
        run = Repair[Word, Guess](oracle, sample, settings, is_bounded=True)

        def readable(learn: Callable[[], Guess]) -> Guess:
            if settings.literal:
                return learn()
            return self.simplified(learn(), settings.progress, run.teacher.approves)

        def own(limits: Settings) -> Guess:
            if limits is not settings and not self.is_context_free:  # steps on tuples cost more
                limits = replace(limits, max_size=limits.max_size // 2)
            cause = "the strings of the table have too many tokens"
            tokens = Budget(_TOKENS_IN_A_CELL * limits.max_size, cause)
            metered = Metered(oracle, tokens, lambda words: sum(map(len, words)))
            learner = self.new_learner(alphabet_of(oracle, sample), metered, limits)
            return readable(partial(run.approved, learner, unchanged, limits))

        def others() -> Iterator[Attempt[Guess]]:
            for each in self.selections(run):
                yield Attempt(partial(readable, each.learn), each.is_quick, _SELECTION)

        attempts = with_fallbacks(
            run, own, self.from_automaton, others(), can_be_exact=self.is_context_free
        )
        return run.first_approved(attempts, listed(sample, self.from_automaton))


def check_pairs(strings: Sized, settings: Settings) -> None:
    """Refuse a set K for which KK is too large."""
    if len(strings) ** 2 > settings.max_rules:
        cause = f"the counterexamples' {len(strings):,} substrings pair up into too many rules"
        raise LimitError(cause, settings.max_rules, "max_rules")
