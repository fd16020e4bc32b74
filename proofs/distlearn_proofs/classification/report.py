"""What a classification reports, as data and as text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from distlearn import LEARNERS, Family, LanguageClass, Needs
from distlearn.options import flag
from distlearn_proofs.classification.inference import Verdicts, least
from distlearn_proofs.verdicts.verdict import Evidence, Outcome, Verdict

Pair: TypeAlias = tuple[int, int]

BEST_FIRST = (Outcome.PROVED, Outcome.HOLDS, Outcome.UNKNOWN, Outcome.REFUTED)
_LANDMARKS = {Family.REGULAR: "regular", Family.SUBSTITUTABLE: "substitutable"}
_HEADINGS = {
    Outcome.PROVED: "apply",
    Outcome.HOLDS: "may apply, as the class holds within the bound",
    Outcome.UNKNOWN: "may apply, as the class is undecided",
    Outcome.REFUTED: "are ruled out, with all the parameters tried",
}


@dataclass(frozen=True)
class Series:
    """The classes of a family that differ only in their numbers."""

    family: Family
    padded: bool | None = None
    full: bool | None = None

    def __str__(self) -> str:
        if self.padded is not None:
            return f"{self.family}, {'padded' if self.padded else 'unpadded'}"
        if self.full is not None:
            return f"{self.family}, {'full' if self.full else 'strict'}"
        return str(self.family)


def in_series(verdicts: Verdicts) -> dict[Series, Verdicts]:
    """The same verdicts, in groups."""
    groups: defaultdict[Series, dict[LanguageClass, Verdict[Evidence]]] = defaultdict(dict)
    for each, verdict in verdicts.items():
        groups[Series(each.family, each.padded, each.full)][each] = verdict
    return dict(groups)


def best(verdicts: Verdicts) -> list[LanguageClass]:
    """The least of the classes that have the best outcome."""
    outcome = min((each.outcome for each in verdicts.values()), key=BEST_FIRST.index)
    return least([each for each, verdict in verdicts.items() if verdict.outcome is outcome])


@dataclass(frozen=True)
class Frontier:
    """The minimal pairs (k, l) that are not refuted at one bound."""

    series: Series
    bound: int
    pairs: tuple[Pair, ...]
    undecided: tuple[Pair, ...]
    """Those of the `pairs` whose check is unknown."""


def frontiers(verdicts: Verdicts, bound: int) -> list[Frontier]:
    """One for each series that has k and l."""
    found = []
    for series, own in in_series(verdicts).items():
        if "l" in series.family.parameters:
            unrefuted = least([c for c, v in own.items() if v.outcome is not Outcome.REFUTED])
            pairs = {(c.arguments["k"], c.arguments["l"]): own[c] for c in unrefuted}
            undecided = tuple(pair for pair, verdict in pairs.items() if not verdict)
            found.append(Frontier(series, bound, tuple(pairs), undecided))
    return found


@dataclass(frozen=True)
class Advice:
    """A learner, and the best that is known of the language in any of its classes."""

    learner: str
    outcome: Outcome
    """`refuted` speaks only of the parameters that were tried."""
    language_class: LanguageClass | None
    """A least class that passes. Its `arguments` are the learner's options."""

    @property
    def proviso(self) -> str | None:
        """What the learner also needs, which no verdict on a language can give."""
        entry = LEARNERS[self.learner]
        if entry.language_class is Family.REVERSIBLE_GRAMMAR:
            return "if the skeletons come from a reversible grammar"
        if entry.needs is Needs.DISTRIBUTION:
            return "if the words are drawn from a distribution that meets its conditions"
        return None


@dataclass(frozen=True, kw_only=True)
class Classification:
    """Verdicts on the language, and apart from those, on the grammar that was given."""

    language: Verdicts
    grammar: Mapping[str, Verdict[Evidence]]
    frontiers: tuple[Frontier, ...]
    bounds: tuple[int, ...]

    @property
    def moved(self) -> tuple[Series, ...]:
        """Those in which the greater bound refuted a minimal pair that passed the lesser."""
        passed: dict[Series, set[Pair]] = {}
        return tuple(
            each.series
            for each in self.frontiers
            if passed.setdefault(each.series, {*each.pairs} - {*each.undecided}) - {*each.pairs}
        )

    @property
    def learners(self) -> tuple[Advice, ...]:
        """For each learner of the language's kind."""
        advice = []
        for name, entry in LEARNERS.items():
            own = {c: v for c, v in self.language.items() if c.family is entry.language_class}
            if own:
                chosen = best(own)[0]
                advice.append(Advice(name, own[chosen].outcome, chosen if own[chosen] else None))
        return tuple(advice)

    @property
    def smallest(self) -> tuple[LanguageClass, ...]:
        """The least of the proved classes, but for one that has every context-free language."""
        proved = (c for c, verdict in self.language.items() if verdict.outcome is Outcome.PROVED)
        return tuple(least([c for c in proved if c.family is not Family.REVERSIBLE_GRAMMAR]))

    @property
    def recommended(self) -> Advice | None:
        """The learner to use: of those that apply with no proviso, the one that needs least."""
        return _simplest(each for each in self.learners if each.outcome is Outcome.PROVED)

    def summary(self) -> str:
        """The few lines that matter. `str` gives every verdict."""
        return "\n".join(_summary(self))

    def to_data(self) -> dict[str, object]:
        """Plain values that JSON can hold."""
        return {
            "bounds": self.bounds,
            "smallest": [
                {"class": each.family.value, "parameters": each.arguments} for each in self.smallest
            ],
            "recommended": self.recommended and self.recommended.learner,
            "language": [
                {"class": each.family.value, "parameters": each.arguments, **verdict.to_data()}
                for each, verdict in self.language.items()
            ],
            "grammar": [{"property": name, **v.to_data()} for name, v in self.grammar.items()],
            "pairs": [
                {
                    "class": each.series.family.value,
                    "padded": each.series.padded,
                    "bound": each.bound,
                    "minimal": each.pairs,
                    "undecided": each.undecided,
                    "moved": each.series in self.moved,
                }
                for each in self.frontiers
            ],
            "learners": [
                {
                    "name": each.learner,
                    "verdict": each.outcome.value,
                    "options": each.language_class and each.language_class.arguments,
                    "proviso": each.proviso,
                }
                for each in self.learners
            ],
        }

    def __str__(self) -> str:
        return "\n".join(report(self))


def _demands(advice: Advice) -> int:
    """Positive examples are the easiest to come by, then negative ones, and then an oracle."""
    needs = LEARNERS[advice.learner].needs
    return 2 if needs.asks_queries else int(needs is not Needs.TEXT)


def _simplest(advice: Iterable[Advice]) -> Advice | None:
    """Of the learners that demand least, the first whose class is a smallest one."""
    usable = [each for each in advice if each.proviso is None]
    fewest = min(map(_demands, usable), default=0)
    by_class: dict[LanguageClass, Advice] = {}
    for each in usable:
        if each.language_class is not None and _demands(each) == fewest:
            by_class.setdefault(each.language_class, each)
    return next((by_class[each] for each in least(list(by_class))), None)


def _summary(found: Classification) -> Iterator[str]:
    verdicts = found.language
    refuted = {each.family for each in verdicts if verdicts[each].outcome is Outcome.REFUTED}
    if outside := [f"not {name}" for family, name in _LANDMARKS.items() if family in refuted]:
        yield f"the language is {' and '.join(outside)}"
    yield "smallest classes proved:" if found.smallest else "no class is proved"
    yield from (f"  {each}" for each in found.smallest)
    if (sure := found.recommended) is not None:
        yield f"learner to use: {_command(sure)}, from {LEARNERS[sure.learner].needs}"
    hope = _simplest(each for each in found.learners if each.outcome is Outcome.HOLDS)
    if hope and hope.language_class and (sure is None or _demands(hope) < _demands(sure)):
        verdict = verdicts[hope.language_class]
        yield f"learner to try: {_command(hope)}, from {LEARNERS[hope.learner].needs}"
        yield f"  its class is not proved, and holds up to {verdict.measure} {verdict.bound}"
    elif sure is None:
        yield "no learner is known to apply"
    if any(each.ran_out for each in verdicts.values()):
        yield "some checks ran out of time, so a longer timeout may decide more"


def report(found: Classification) -> Iterator[str]:
    """The language, its pairs, the grammar, and the learners."""
    yield f"the language, at bounds {' and '.join(map(str, found.bounds))}"
    for series, verdicts in in_series(found.language).items():
        yield f"  {series}: {'; '.join(_standing(verdicts))}"
    if found.frontiers:
        yield "minimal unrefuted pairs (k, l)"
    for series in dict.fromkeys(each.series for each in found.frontiers):
        yield _pairs(series, found)
    if found.moved:
        yield "  a pair that moved fell only at the greater bound; any that is left may fall later"
    if found.grammar:
        yield "this grammar (a refutation here never excludes the language)"
    for name, verdict in found.grammar.items():
        yield f"  {name}: {_headline(verdict, with_reason=not verdict)}"
    for outcome, heading in _HEADINGS.items():
        if advice := [each for each in found.learners if each.outcome is outcome]:
            yield f"learners that {heading}"
            yield from _learners(advice)


def _learners(advice: list[Advice]) -> Iterator[str]:
    """Those that need more than a language of their class stand apart."""
    groups: dict[str | None, list[str]] = {None: []}
    for each in advice:
        proviso = None if each.outcome is Outcome.REFUTED else each.proviso
        groups.setdefault(proviso, []).append(_command(each))
    for proviso, commands in groups.items():
        if commands:
            yield f"  {'' if proviso is None else f'only {proviso}: '}{', '.join(commands)}"


def _standing(verdicts: Verdicts) -> Iterator[str]:
    """The least classes that pass, or else why none does."""
    chosen = best(verdicts)
    if verdicts[chosen[0]]:
        passing = least([each for each, verdict in verdicts.items() if verdict])
        groups: dict[str, list[str]] = {}
        for each in dict.fromkeys([*passing, *chosen]):
            groups.setdefault(_headline(verdicts[each]), []).append(_numbers(each))
        for headline, numbers in groups.items():
            yield f"[{' or '.join(numbers)}] {headline}" if any(numbers) else headline
    elif verdicts[chosen[0]].outcome is Outcome.UNKNOWN:
        is_all = all(verdict.outcome is Outcome.UNKNOWN for verdict in verdicts.values())
        yield f"[{_numbers(chosen[0])}] " * (not is_all) + _headline(verdicts[chosen[0]])
    else:
        *_, widest = verdicts
        most = _numbers(widest)
        yield f"[up to {most}] " * bool(most) + _headline(verdicts[widest])


def _headline(verdict: Verdict[Evidence], *, with_reason: bool = True) -> str:
    line = str(verdict).partition("\n")[0]
    return line if with_reason else line.partition("): ")[0].removesuffix(")") + ")"


def _numbers(language_class: LanguageClass) -> str:
    values = language_class.arguments.items()
    return " ".join(f"{name}={value}" for name, value in values if not isinstance(value, bool))


def _pairs(series: Series, found: Classification) -> str:
    def at(frontier: Frontier) -> str:
        pairs = (f"{pair}{'?' * (pair in frontier.undecided)}" for pair in frontier.pairs)
        return f"{' '.join(pairs) or 'none'} at {frontier.bound}"

    shown = "; ".join(at(each) for each in found.frontiers if each.series == series)
    return f"  {series}: {shown}{': moved' * (series in found.moved)}"


def _command(advice: Advice) -> str:
    """As `--learner` takes it."""
    words = [advice.learner]
    for name, value in advice.language_class.arguments.items() if advice.language_class else ():
        if name == "padded":
            words += ["--unpadded"] * (not value)
        elif name == "full":
            words += ["--full"] * bool(value)
        else:
            words += [flag(name), str(value)]
    return " ".join(words)
