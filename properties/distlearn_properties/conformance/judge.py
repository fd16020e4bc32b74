"""The demands on one answer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from distlearn import Family, Grammar, Language, Progress, Word, learn, shortlex, show
from distlearn.learners.learner import Needs
from distlearn_proofs.bounded.deadline import UndecidedError, deadline
from distlearn_properties import laws
from distlearn_properties.conformance.cases import MOST_WORDS, first_words, starting_sample
from distlearn_properties.conformance.dense import drawn_words, is_certified, is_renaming
from distlearn_properties.conformance.plan import Case, Mode, Plan
from distlearn_properties.conformance.server import reference_answer
from distlearn_properties.conformance.subjects import Subject
from distlearn_properties.conformance.teacher import Teacher
from distlearn_properties.conformance.windows import Window, difference, window_of, words_against
from distlearn_properties.laws.comparison import require_all, require_same

_CONVERGES = "converges to the target"


class Judge:
    """Puts cases to one implementation. `progress` may raise, to end the run."""

    def __init__(self, plan: Plan, subject: Subject, progress: Progress) -> None:
        self.plan, self.subject, self._progress = plan, subject, progress
        self.characteristic = cache(partial(starting_sample, plan))
        self._target_window = cache(self._window)
        self._canonical = cache(lambda target: learn(self.characteristic(target), "strong"))
        # The paper's own grammar is the quickest to build, and most copies only rename it.
        self._spellings = [plan]
        if "literal" in plan.entry.parameters:
            self._spellings.insert(0, replace(plan, options=plan.options | {"literal": True}))

    def check(self, case: Case) -> int:
        """The length up to which all is well. Else it raises `BrokenLawError` or `ProcessError`."""
        sample, target = case
        found = self._learn(sample, target)
        if self.plan.demands_sample:
            self._require_sample("generates its sample", sample, found)
        if self.plan.demands_reference:
            return self._require_reference(sample, found)
        if target is None:
            return self.plan.up_to
        window = self._target_window(target)
        if self.plan.entry.needs is Needs.MEMBERSHIP:
            self._await_convergence(sample, target, found)
            return window.length
        if self.plan.asks_queries:  # its teacher sees the window only, so it owes no more
            self._require_window(_CONVERGES, sample, found, window)
            return window.length
        length = self._require_inside(sample, target, found)
        if set(self.characteristic(target)) <= set(sample):
            return min(length, self._require_convergence(sample, target, found))
        return length

    def _require_reference(self, sample: Sequence[Word], found: Language) -> int:
        for plan in self._spellings:
            if is_renaming(found, expected := reference_answer(plan, sample), self._watch()):
                return plan.up_to
        law, window = "has the reference's language", self._window(expected)
        if self._is_certified(window, found, expected) and self._is_certified(
            window, expected, found
        ):
            return self.plan.up_to
        self._require_window(law, sample, found, window)
        extra, missing = self._drawn(window, found, expected), self._drawn(window, expected, found)
        require_same(law, sample, extra, missing)
        return window.length

    def _require_inside(self, sample: Sequence[Word], target: Grammar, found: Language) -> int:
        window = self._target_window(target)
        length, drawn = self._beyond(window, found, target)
        strays = {*words_against(found, window, self._watch()), *drawn} - window.words
        fault = "is generated, and is not in the target"
        require_all("stays inside the target", sample, strays, target, fault)
        return length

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

    def _require_convergence(self, sample: Sequence[Word], target: Grammar, found: Language) -> int:
        window = self._target_window(target)
        length, missing = self._beyond(window, target, found)
        if self.plan.mode is Mode.INCREMENTAL and self.plan.entry.conservative:
            # The loop may have seen the sample without building from it. A missing word makes it.
            missing |= window.words.difference(words_against(found, window, self._watch()))
            if missing:
                sample = [*sample, min(missing, key=shortlex)]
                found = self._learn(sample, target)
                inside = self._require_inside(sample, target, found)
                length, missing = self._beyond(window, target, found)
                length = min(length, inside)
        self._require_window(_CONVERGES, sample, found, window)
        require_same(_CONVERGES, sample, (), missing)
        self._require_sample(_CONVERGES, sample, found)
        if self.plan.entry.language_class is Family.FINITELY_MANY_PRIMES:
            laws.finds_the_canonical_grammar(lambda _: found, self._canonical(target), sample)
        return length

    def _require_window(
        self, law: str, sample: Sequence[Word], found: Language, window: Window
    ) -> None:
        require_same(law, sample, words_against(found, window, self._watch()), window.words)

    def _beyond(self, window: Window, smaller: Language, larger: Language) -> tuple[int, set[Word]]:
        """How far an inclusion that holds in the window is known, and words that break it."""
        if self._is_certified(window, smaller, larger):
            return self.plan.up_to, set()
        return window.length, self._drawn(window, smaller, larger)

    def _is_certified(self, window: Window, smaller: Language, larger: Language) -> bool:
        """A certificate is sought only where the window is cut short: listing is cheaper."""
        return window.length < self.plan.up_to and is_certified(smaller, larger, self._watch())

    def _drawn(self, window: Window, smaller: Language, larger: Language) -> set[Word]:
        """Where the window is cut short, the random words of one language that the other lacks."""
        if window.length == self.plan.up_to:
            return set()
        words = sorted(drawn_words(smaller, self.plan.up_to))
        answers = larger.accepts(words, progress=self._watch())
        return {word for word, is_in in zip(words, answers, strict=True) if not is_in}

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
