"""Whether a completed grammar's language is substitutable, with a class for each reduced form.

A string is *live* if it occurs in a sentential form. Completion leaves each live string one reduced
form, and all the sentential forms the same one. So lur and lvr, if both are words, reduce alike. If
symbols can be cancelled from both ends of live strings, u and v then reduce alike too, which makes
them congruent.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from distlearn.formalisms.short_grammar.completed import Completed
from distlearn.formalisms.short_grammar.system import are_live
from distlearn.words.alphabet import Packed


def is_cancellative(completed: Completed) -> bool:
    """Whether xu = xv gives u = v, and so does ux = vx, for live strings and non-empty u and v."""
    head_of, symbols = completed.head_of, completed.symbols
    mirrored = {body[::-1]: head for body, head in head_of.items()}
    doubtful = {*_uncancellable(head_of, symbols)}
    doubtful.update(text[::-1] for text in _uncancellable(mirrored, symbols))
    return not any(are_live(sorted(doubtful), completed.axioms, head_of))


def _uncancellable(head_of: Mapping[Packed, Packed], symbols: list[Packed]) -> Iterator[Packed]:
    """Some strings, of which one is live exactly if some first symbol cannot be cancelled.

    If u is reduced, xu can be rewritten only at its left end: x takes in a prefix p of u and
    becomes some y, and the rest of u stays. So xu = xv needs two prefixes that turn x into one y.
    """
    tails = defaultdict(list)
    for body, head in head_of.items():
        tails[body[0]].append((body[1:], head))

    def is_reduced(form: Packed) -> bool:
        return not any(body in form for body in head_of)

    for first in tails:
        prefix_for: dict[Packed, Packed] = {}
        waiting = [(first, "")]
        while waiting:
            symbol, taken = waiting.pop()
            for tail, head in tails.get(symbol, ()):
                if not is_reduced(prefix := taken + tail):
                    continue
                if head not in prefix_for:
                    prefix_for[head] = prefix
                    waiting.append((head, prefix))
                elif prefix_for[head] != prefix:
                    yield head
        # The other prefix may be ε. Then u = ps and v = s, for some next symbol s.
        if loop := prefix_for.get(first):
            followers = (each for each in symbols if is_reduced(loop + each))
            yield from filter(is_reduced, (first + each for each in followers))
