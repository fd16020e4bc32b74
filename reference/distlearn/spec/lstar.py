"""L*: regular languages from a minimally adequate teacher (Angluin 1987).

The observation table has a prefix-closed list S and a suffix-closed list E. Each hypothesis is a
complete automaton, and the last is the minimal one.

For an even number of 0s and of 1s, the counterexamples 11 and 011 lead to 2, 3 and 4 states:

>>> answers = iter([tuple("11"), tuple("011"), None])
>>> def member(w):
...     return w.count("0") % 2 == w.count("1") % 2 == 0
>>> [len(M.moves) for M in hypotheses("01", member, lambda _: next(answers))]
[2, 3, 4]
"""

from collections.abc import Callable, Iterator, Sequence

from distlearn.automata.automaton import Automaton
from distlearn.spec.notation import Member
from distlearn.words.word import Token, Word

PAPER_CONSULTED = False


# Reconstructed: this is the algorithm as it is usually stated. It closes the table before it makes
# it consistent, and takes the first string that it finds for either purpose.
def hypotheses(
    alphabet: Sequence[Token], member: Member, equivalence: Callable[[Automaton], Word | None]
) -> Iterator[Automaton]:
    """Each hypothesis that is put to the teacher, who accepts the last."""
    S: list[Word] = [()]
    E: list[Word] = [()]

    def row(s: Word) -> tuple[bool, ...]:
        return tuple(member(s + e) for e in E)

    def unclosed() -> list[Word]:
        """Each sa whose row is no row of S."""
        rows = {row(s) for s in S}
        return [(*s, a) for s in S for a in alphabet if row((*s, a)) not in rows]

    def inconsistent() -> list[Word]:
        """Each ae such that row(s) = row(t), though sa and ta differ on e."""
        alike = [(s, t) for i, s in enumerate(S) for t in S[:i] if row(s) == row(t)]
        return [
            (a, *e)
            for s, t in alike
            for a in alphabet
            for e in E
            if member((*s, a, *e)) != member((*t, a, *e))
        ]

    def acceptor() -> Automaton:
        """M(S, E, T), whose states are the rows of S."""
        arcs = {(row(s), a, row((*s, a))) for s in S for a in alphabet}
        return Automaton(row(()), arcs, {row(s) for s in S if member(s)})

    while True:
        if found := unclosed():
            S.append(found[0])
        elif found := inconsistent():
            E.append(found[0])
        else:
            yield (M := acceptor())
            if (t := equivalence(M)) is None:
                return
            S += [t[:i] for i in range(len(t) + 1) if t[:i] not in S]
