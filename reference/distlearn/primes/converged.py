"""The strong learner's grammar for a converged sample, without listing the sample's substrings.

Suppose that the short grammar H, which has the weak grammar's language, is cancellative. Then two
substrings fit one context exactly if they reduce alike under H, and the steps of Clark (2013,
section 6) come out as follows.

- A class whose reduced form has two or more symbols is composite, and that form is its shortest
  factorisation, provided that each symbol is prime in the sample.
- N → M·α is then correct if Mα reduces to N, and is not pleonastic if that takes one step. So the
  valid rules are those of H whose α is the reduced form of some substring.

Both conditions are checked here, on one derivation of each word until they are shown.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, count

from distlearn.context_free.grammar import Grammar
from distlearn.context_free.tidy import NumberedBody
from distlearn.formalisms.short_grammar.completed import Completed
from distlearn.formalisms.strings import Strings
from distlearn.primes.canonical import check_rule_count
from distlearn.primes.spelling import spell
from distlearn.progress import Progress, counting
from distlearn.settings import Settings
from distlearn.words.alphabet import Packed, packed_shortlex


def converged_grammar(
    strings: Strings, words: Sequence[Packed], short: Completed, settings: Settings
) -> Grammar | None:
    """Exactly the grammar of the paper's construction, or None. `short` must be cancellative."""
    progress, unpack = settings.progress, strings.alphabet.unpack
    if (members := _members_if_all_is_shown(short, words, progress)) is None:
        return None
    check_rule_count(len(short.head_of), settings)
    least = _least_members(short, words, members, progress)
    number = {symbol: place for place, symbol in enumerate(least)}

    def numbered(form: Packed) -> NumberedBody:
        return tuple(map(number.__getitem__, form))

    rules = [(number[head], numbered(body)) for body, head in short.head_of.items()]
    rules += [(number[head], unpack(a)) for head, own in short.letters.items() for a in own]
    starts = [*map(numbered, short.axioms), *[()] * strings.has_empty_word]
    return spell(list(map(unpack, least.values())), starts, rules)


def _members_if_all_is_shown(
    short: Completed, words: Sequence[Packed], progress: Progress
) -> dict[Packed, Packed] | None:
    """A substring for each symbol, or None unless the words meet both conditions above.

    A class is prime once no cut is common to all its members. With cancellation, the class of a
    cut's first part fixes that of the second.
    """
    members = {symbol: min(letters) for symbol, letters in short.letters.items()}
    common_cuts: dict[Packed, set[Packed]] = {symbol: set() for symbol in members}
    unshown = {body[1:] for body in short.head_of if len(body) > 2}
    seen: set[Packed] = set()
    for word in counting(words, "looking for primes", progress):
        for form, head, member in _reductions(short, word):
            unshown.difference_update([tail for tail in unshown if tail in form])
            if common_cuts.get(head, True) and (plain := short.lexical(member)) not in seen:
                seen.add(plain)
                members.setdefault(head, member)
                cuts = set(accumulate(plain[:-1], lambda start, last: short.reduce(start + last)))
                common_cuts[head] = cuts & common_cuts.get(head, cuts)
        if not unshown and len(members) == len(short.symbols) and not any(common_cuts.values()):
            return members
    return None


def _reductions(short: Completed, word: Packed) -> Iterator[tuple[Packed, Packed, Packed]]:
    """For each step in reducing a word: the form before it, the head, and the substring below."""
    form, starts, length = short.lexical(word), list(range(len(word) + 1)), 0
    while len(form) != length:
        length = len(form)
        for body, head in short.head_of.items():
            while (at := form.find(body)) >= 0:
                end = at + len(body)
                yield form, head, word[starts[at] : starts[end]]
                form = form[:at] + head + form[end:]
                del starts[at + 1 : end]


def _least_members(
    short: Completed, words: Sequence[Packed], members: dict[Packed, Packed], progress: Progress
) -> dict[Packed, Packed]:
    """For each symbol, the least substring of the sample that reduces to it."""
    yields, is_improved = dict(members), True
    while is_improved:
        is_improved = False
        for body, head in short.head_of.items():
            word = "".join(map(yields.__getitem__, body))
            if packed_shortlex(word) < packed_shortlex(yields[head]):
                yields[head], is_improved = word, True

    def least(symbol: Packed, derived: Packed) -> Packed:
        if derived == members[symbol] or any(derived in word for word in words):
            return derived
        lengths = counting(count(len(derived)), "naming primes", progress, every=1)
        levels = (
            sorted({word[at : at + size] for word in words for at in range(len(word) - size + 1)})
            for size in lengths
        )
        return next(part for level in levels for part in level if short.reduce(part) == symbol)

    return {symbol: least(symbol, derived) for symbol, derived in yields.items()}
