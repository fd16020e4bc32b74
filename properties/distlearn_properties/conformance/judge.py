"""The demands on one answer."""

from collections.abc import Sequence
from functools import cache

from distlearn import Family, Grammar, Language, Progress, Word, WordList, learn
from distlearn_proofs.bounded.deadline import deadline
from distlearn_properties import laws
from distlearn_properties.conformance.plan import Case, Mode, Plan
from distlearn_properties.conformance.server import reference_answer
from distlearn_properties.conformance.subjects import Subject
from distlearn_properties.conformance.teacher import Teacher
from distlearn_properties.conformance.windows import Window, window_of, words_against
from distlearn_properties.laws.comparison import require_all, require_same


class Judge:
    """Puts cases to one implementation. `progress` may raise, to end the run."""

    def __init__(self, plan: Plan, subject: Subject, progress: Progress) -> None:
        self.plan, self.subject, self._progress = plan, subject, progress
        self.characteristic = cache(lambda each: plan.entry.sample_for(each, plan.settings))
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
        words = words_against(found, window, self._watch())
        if not self.plan.asks_queries:
            fault = "is generated, and is not in the target"
            strays = set(words) - window.words
            require_all("stays inside the target", sample, strays, WordList([]), fault)
        if set(self.characteristic(target)) <= set(sample):
            self._require_convergence(sample, target, found)
        return window.length

    def _require_convergence(
        self, sample: Sequence[Word], target: Grammar, found: Language
    ) -> None:
        law, window = "converges to the target", self._target_window(target)
        if self.plan.mode is Mode.INCREMENTAL and self.plan.entry.conservative:
            # The loop may have seen the sample without building from it. A missing word makes it.
            missing = self._teacher(target).counterexample(found)
            if missing is not None and missing in window.words:
                sample = [*sample, missing]
                found = self._learn(sample, target)
        require_same(law, sample, words_against(found, window, self._watch()), window.words)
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
        return self.subject.learn(sample, self._teacher(target))

    def _teacher(self, target: Grammar) -> Teacher:
        return Teacher(target, self._target_window(target), self._progress)

    def _window(self, language: Language) -> Window:
        return window_of(language, self.plan.up_to, self.plan.max_words, self._progress)

    def _watch(self) -> Progress:
        """No one answer may use up the whole run's time."""
        keep = deadline(self.plan.answer_timeout)

        def both(step: str, done: int, total: int | None) -> None:
            self._progress(step, done, total)
            keep(step, done, total)

        return both
