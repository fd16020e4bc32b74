"""The dual learner of parallel multiple context-free grammars, whose rules and contexts may copy.

Clark and Yoshinaka, "Distributional learning of parallel multiple context-free grammars", Machine
Learning 96 (2014): the notation of section 3, G(K, F) of section 5.3, and Algorithm 1.

A nonterminal is up to s contexts, and derives tuples of up to p strings. A rule has up to q
children, and a rule or a context uses each variable up to r times. The rules are tested as in
`primal_dual`, whose condition on dual nonterminals is this paper's (4).

The language of Example 10 is a^(2ⁿ):

>>> text = [("a",) * 2**n for n in range(3)]
>>> *_, G = hypotheses(text, lambda w: len(w).bit_count() == 1, p=1, q=1, r=2, s=1)
>>> [len(w) for w in G.words(20)]
[1, 2, 4, 8, 16]
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import product

from distlearn.multiple.grammar import MultipleGrammar
from distlearn.multiple.rules import MultipleRule, Pattern, Patterns, Variable, variables
from distlearn.spec import loops
from distlearn.spec.notation import Member, substrings
from distlearn.spec.primal_dual import Formalism, dual, productions
from distlearn.spec.tuples import Children, Multiword, apply
from distlearn.words.word import Word

PAPER_CONSULTED = True

X1: Pattern = (Variable(0, 0),)
"""The identity context x₁. A context is a pattern over the variables of a single child."""


def patterns(w: Word, values: Mapping[Variable, Word], spare: list[Variable]) -> Iterator[Pattern]:
    """Each pattern that gives w for these values, and takes its variables out of `spare`."""
    if w:
        yield from ((w[0], *rest) for rest in patterns(w[1:], values, spare))
    else:
        yield ()
    for x in {x for x in spare if w[: len(values[x])] == values[x]}:
        fewer = spare[: spare.index(x)] + spare[spare.index(x) + 1 :]
        yield from ((x, *rest) for rest in patterns(w[len(values[x]) :], values, fewer))


def functions(v: Multiword, children: Children, r: int) -> Iterator[Patterns]:
    """Each π with π[v₁, …, vₖ] = v, in which every variable occurs from 1 to r times.

    The order of a rule's children means nothing, so they are numbered as π first uses them.
    """
    values = {Variable(i, j): u for i, child in enumerate(children) for j, u in enumerate(child)}
    for pi in product(*(patterns(w, values, [*values] * r) for w in v)):
        used = variables(pi)
        is_in_order = list(dict.fromkeys(x.child for x in used)) == list(range(len(children)))
        if is_in_order and all(1 <= used.count(x) <= r for x in values):
            yield pi


def decompositions(v: Multiword, p: int, k: int, r: int) -> list[tuple[Patterns, Children]]:
    """Each r-copying π and k tuples of up to p strings with π[v₁, …, vₖ] = v. Any may be ε."""
    tuples = [u for m in range(1, p + 1) for u in product(substrings(v, empty=True), repeat=m)]
    return [(pi, below) for below in product(tuples, repeat=k) for pi in functions(v, below, r)]


def multiwords(
    member: Member, p: int, q: int, r: int, allows: Callable[[Patterns], bool] = lambda _: True
) -> Formalism[Word, Multiword, Pattern, Patterns]:
    """Sub≤p, Con≤p,r and the potential rules. `allows` may narrow the contexts and the rules."""
    return Formalism(
        cuts=lambda D: {
            (pi[0], v) for w in D for pi, (v,) in decompositions((w,), p, 1, r) if allows(pi)
        },
        decompositions=lambda v: [
            (pi, below)
            for k in range(q + 1)
            for pi, below in decompositions(v, p, k, r)
            if allows(pi)
        ],
        apply=apply,
        fits=lambda context, v: member(apply((context,), [v])[0]),
        sort=len,
        hole=X1,
        example_sort=1,
    )


def build(
    D0: Collection[Word], D: Collection[Word], member: Member, p: int, q: int, r: int, s: int
) -> MultipleGrammar:
    """G(K, F) for K = Sub≤p(D) and F = Con≤p,r(D0). Its one start symbol is ⟦{x₁}⟧."""
    formalism = multiwords(member, p, q, r)
    N = dual(formalism, D0, D, s)
    P = [MultipleRule(*rule) for rule in productions(formalism, N, D0)]
    return MultipleGrammar([X for X in N if N[X].Ctx == {X1}], P)


def hypotheses(
    text: Iterable[Word], member: Member, p: int, q: int, r: int, s: int
) -> Iterator[MultipleGrammar]:
    """The hypothesis after each word (Algorithm 1)."""
    return loops.from_text_and_queries(lambda D0, D: build(D0, D, member, p, q, r, s), text)
