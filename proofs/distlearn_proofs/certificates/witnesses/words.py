"""Witnesses that are a few members and non-members of a language."""

from typing import Literal, cast

from distlearn import InputError, Word, show
from distlearn.text.json_data import Json
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.witnesses.shapes import Tokens, Witness


class _Difference(Witness):
    word: object
    only_in: Literal["first", "second"]


def _differ(claim: Obligation, witness: _Difference) -> str | None:
    if claim.kind("first") != claim.kind("second"):
        raise InputError("the claim compares languages of two kinds")
    if claim.check == "included" and witness.only_in != "first":
        return "a member of the second language does not refute an inclusion"
    example = claim.kind("first").from_data(cast(Json, witness.word))
    lacking = "second" if witness.only_in == "first" else "first"
    return claim.misplaced(witness.only_in, [example]) or claim.misplaced(lacking, [], [example])


class _Prefixes(Witness):
    prefixes: list[Tokens]
    suffixes: list[Tokens]


def _need_more_states(claim: Obligation, witness: _Prefixes) -> str | None:
    """Prefixes that have different continuations, and have some, reach different live states."""
    claim.language("language")
    if claim.options["states"] is None:
        return "finitely many prefixes do not show that a language is not regular"
    rows: set[tuple[Word, ...]] = set()
    for prefix in witness.prefixes:
        claim.progress("completing prefixes", len(rows), len(witness.prefixes))
        row = tuple(each for each in witness.suffixes if claim.has("language", prefix + each))
        claim.facts.append(f"of the suffixes, {show(prefix)} takes {'; '.join(map(show, row))}")
        rows.add(row)
    if (needed := len(rows - {()})) <= claim.number("states"):
        return f"the suffixes show a need for only {needed} states"
    claim.facts.append(f"so an automaton needs {needed} states")
    return None


class _Splice(Witness):
    u: Tokens
    v: Tokens
    separating: Tokens

    def flaw(self, claim: Obligation, overlap: int, premises: list[Word]) -> str | None:
        """Why u and v do not end in the same few tokens, and differ in one continuation."""
        claim.language("language")
        u, v = self.u[::-1][:overlap], self.v[::-1][:overlap]
        if u != v or len(u) < overlap:
            return f"u and v do not end in the same {overlap} tokens"
        claim.facts.append(f"{show(self.u)} and {show(self.v)} both end in {show(u[::-1])}")
        inside, outside = self.u + self.separating, self.v + self.separating
        return claim.misplaced("language", [*premises, inside], [outside])


class _Shared(_Splice):
    shared: Tokens


class _Completed(_Splice):
    completion: Tokens


class _SameFactors(Witness):
    inside: Tokens
    outside: Tokens


def _not_reversible(claim: Obligation, witness: _Shared) -> str | None:
    both = [witness.u + witness.shared, witness.v + witness.shared]
    return witness.flaw(claim, claim.number("k"), both)


def _read_untestable(data: object) -> _Completed | _SameFactors:
    is_pair = isinstance(data, dict) and "inside" in data
    return _SameFactors.read(data) if is_pair else _Completed.read(data)


def _not_testable(claim: Obligation, witness: _Completed | _SameFactors) -> str | None:
    if (k := claim.number("k")) < 1:
        raise InputError("the claim's k must be 1 or more")
    if isinstance(witness, _Completed):
        if claim.flag("full"):
            return "two prefixes refute only the strict sense"
        return witness.flaw(claim, k - 1, [witness.v + witness.completion])
    claim.language("language")
    if _factors(witness.inside, k) != _factors(witness.outside, k):
        return f"the two strings differ in their padded factors of length {k}"
    claim.facts.append(f"these have the same padded factors of length {k}:")
    return claim.misplaced("language", [witness.inside], [witness.outside])


def _factors(word: Word, k: int) -> set[Word]:
    """The factors of k tokens, where an empty token marks each end; or the whole, if shorter."""
    marked = ("", *word, "")
    width = min(k, len(marked))
    return {marked[at : at + width] for at in range(len(marked) - width + 1)}


DIFFERENCE = Checker(_Difference.read, _differ)
DISTINCT_PREFIXES = Checker(_Prefixes.read, _need_more_states, ("states",))
IRREVERSIBLE = Checker(_Shared.read, _not_reversible, ("k",))
UNTESTABLE = Checker(_read_untestable, _not_testable, ("k", "full"))
