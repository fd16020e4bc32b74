"""The demands on one answer."""

from collections.abc import Sequence
from functools import cache, partial

from distlearn import Family, Grammar, Language, Progress, Word, learn, show
from distlearn.learners.learner import Needs
from distlearn_proofs.bounded.deadline import UndecidedError, deadline
from distlearn_properties import laws
from distlearn_properties.conformance.cases import MOST_WORDS, first_words, starting_sample
from distlearn_properties.conformance.plan import Case, Mode, Plan
from distlearn_properties.conformance.server import reference_answer
from distlearn_properties.conformance.subjects import Subject
from distlearn_properties.conformance.teacher import Teacher
from distlearn_properties.conformance.windows import Window, difference, window_of, words_against
from distlearn_properties.laws.comparison import require_all, require_same


class Judge:
    """Puts cases to one implementation. `progress` may raise, to end the run."""

    def __init__(self, plan: Plan, subject: Subject, progress: Progress) -> None:
        self.plan, self.subject, self._progress = plan, subject, progress
        self.characteristic = cache(partial(starting_sample, plan))
        self._target_window = cache(self._window)

    def check(self, case: Case) -> int:
        """The length up to which all is well. Else it raises `BrokenLawError` or `ProcessError`."""
        sample, target = case
        found = self._learn(sample, target)
        if self.plan.demands_sample:
            self._require_sample("generates its sample", sample, found)
        if self.plan.demands_reference:
            window = self._window(reference_answer(self.plan, sample))
            words = words_against(found, window, self._watch())
            require_same("has the reference's language", sample, words, window.words)
            return window.length
        if target is None:
            return self.plan.up_to
        window = self._target_window(target)
        if self.plan.entry.needs is Needs.MEMBERSHIP:
            self._await_convergence(sample, target, found)
            return window.length
        if not self.plan.asks_queries:
            strays = set(words_against(found, window, self._watch())) - window.words
            fault = "is generated, and is not in the target"
            require_all("stays inside the target", sample, strays, target, fault)
        if self.plan.asks_queries or set(self.characteristic(target)) <= set(sample):
            self._require_convergence(sample, target, found)
        return window.length

    def _await_convergence(self, sample: Sequence[Word], target: Grammar, found: Language) -> None:
        """No finite text refutes a learner that has membership queries, so go on for a while."""
        window, text = self._target_window(target), list(sample)
        while (word := difference(found, window, self._watch())) is not None:
            if len(text) > MOST_WORDS:
                rules = str(target).replace("\n", "; ")
                raise UndecidedError(
                    f"after {len(text)} words of the target {rules}, "
                    f"the hypothesis is still wrong about {show(word)}"
                )
            more = [each for each in first_words(target, 2 * len(text)) if each not in text]
            missing = [word] if word in window.words else []
            text += [*more, *missing] or text  # the loop may need a step to mend its hypothesis
            found = self._learn(text, target)

    def _require_convergence(
        self, sample: Sequence[Word], target: Grammar, found: Language
    ) -> None:
        law, window = "converges to the target", self._target_window(target)
        is_loop = self.plan.mode is Mode.INCREMENTAL and not self.plan.asks_queries
        if is_loop and self.plan.entry.conservative:
            # The loop may have seen the sample without building from it. A missing word makes it.
            missing = difference(found, window, self._watch())
            if missing is not None and missing in window.words:
                sample = [*sample, missing]
                found = self._learn(sample, target)
        require_same(law, sample, words_against(found, window, self._watch()), window.words)
        if not self.plan.asks_queries:
            self._require_sample(law, sample, found)
        if self.plan.entry.language_class is Family.FINITELY_MANY_PRIMES:
            canonical = learn(self.characteristic(target), "strong")
            laws.finds_the_canonical_grammar(lambda _: found, canonical, sample)

    def _require_sample(self, law: str, sample: Sequence[Word], found: Language) -> None:
        """Sample words may lie beyond any window."""
        answers = found.accepts(sample, progress=self._watch())
        kept = (word for word, is_kept in zip(sample, answers, strict=True) if is_kept)
        require_same(law, sample, kept, sample)

    def _learn(self, sample: Sequence[Word], target: Grammar | None) -> Language:
        if target is None or not self.plan.asks_queries:
            return self.subject.learn(sample, None)
        window, is_full = self._target_window(target), self.plan.entry.needs is Needs.TEACHER
        return self.subject.learn(sample, Teacher(target, window, self._progress, is_full))

    def _window(self, language: Language) -> Window:
        return window_of(language, self.plan.up_to, self.plan.max_words, self._progress)

    def _watch(self) -> Progress:
        """No one answer may use up the whole run's time."""
        keep = deadline(self.plan.answer_timeout)

        def both(step: str, done: int, total: int | None) -> None:
            self._progress(step, done, total)
            keep(step, done, total)

        return both
