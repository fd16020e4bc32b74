"""Families of context-free grammars of rank 2 at most, each inside some classes by construction.

A family is a function of a `Random` that gives clauses, or None to be called again.
"""

from itertools import product

from .clauses import context_free_clause
from .target import counts, generator


def clauses_of(rules):
    return [context_free_clause(head, body) for head, body in rules]


def random_word(rng, letters, *lengths):
    return "".join(rng.choices(letters, k=rng.choice(lengths)))


def mirrored_at_random(rng, rules):
    """Every class here holds the mirror image of each of its languages."""
    step = rng.choice([1, -1])
    return [(head, body[::step]) for head, body in rules]


def random_body(rng, names, letters):
    """Up to two nonterminals among one to three letters."""
    symbols = [*random_word(rng, names, 0, 1, 1, 1, 2), *random_word(rng, letters, 1, 2, 2, 3)]
    rng.shuffle(symbols)
    return "".join(symbols)


def random_heads(rng, names, most_spare=2):
    return [*names, *rng.choices(names, k=rng.randint(1, most_spare))]


def very_simple_rules(rng):
    names = "SAB"[: rng.randint(1, 3)]
    heads = random_heads(rng, names, 3)
    firsts = "abcdef"[: len(heads)]
    bodies = [letter + random_word(rng, names, 0, 0, 1, 2, 2) for letter in firsts]
    return list(zip(heads, bodies, strict=True))


def very_simple(rng):
    """Each rule starts with a letter of its own, and has no other.

    No two bodies overlap, so the grammar is congruential for the reason that `confluent` gives.
    A string pops and pushes fixed nonterminals, which fix its congruence class, and a context
    leaves room for finitely many such effects. So it is fiducial for the reason in `enclosed`.
    """
    return clauses_of(very_simple_rules(rng))


def is_confluent(rules):
    """Whether replacing bodies by heads always ends in one form, by the test of critical pairs."""

    def normal(form):
        while rule := next((rule for rule in rules if rule[1] in form), None):
            form = form.replace(rule[1], rule[0], 1)
        return form

    for (head, body), (other_head, other) in product(rules, repeat=2):
        for at in range(len(body)):
            if body.startswith(other, at) or other.startswith(body[at:]):
                both = body + other[len(body) - at :]
                one, two = (
                    head + both[len(body) :],
                    both[:at] + other_head + both[at + len(other) :],
                )
                if normal(one) != normal(two):
                    return False
    return True


def _confluent_rules(rng, new_body):
    names, letters, rules = "SAB"[: rng.randint(1, 3)], "abc"[: rng.randint(2, 3)], []
    for head in random_heads(rng, names, 3):
        tries = ([*rules, (head, new_body(names, letters))] for _ in range(20))
        rules = next(filter(is_confluent, tries), rules)
    return rules


def confluent(rng):
    """Any rules over two or three shared letters whose reversal is a confluent rewriting system.

    A string derives from A just if it rewrites to A, and may be rewritten first in any context.
    So the strings of A are congruent: the grammar is congruential, and has the 1-finite kernel
    property. Rules such as S → SS make some of these grammars ambiguous.
    """

    def new_body(names, letters):
        return (
            random_word(rng, names, 2) if rng.random() < 0.1 else random_body(rng, names, letters)
        )

    return clauses_of(_confluent_rules(rng, new_body))


def enclosed(rng):
    """As `confluent`, with a letter at both ends of each body.

    To rewrite l·w·r to S when w is irreducible, every step must take a letter of l or r. So a
    context accepts finitely many congruence classes. One context of a string, and one more for
    each of those classes, are then fiducial for it. A congruential grammar has a finite kernel.
    """

    def new_body(names, letters):
        inside = [*random_word(rng, names, 0, 1, 1, 2), *random_word(rng, letters, 0, 0, 1)]
        rng.shuffle(inside)
        ends = random_word(rng, letters, 2)
        return ends[0] if rng.random() < 0.15 else ends[0] + "".join(inside) + ends[1]

    return clauses_of(_confluent_rules(rng, new_body))


def bracketed(rng):
    """All long rules share the brackets a and b, and no two rules have the same body.

    Such bodies cannot overlap, so this is a case of `enclosed`.
    """
    names = "SAB"[: rng.randint(1, 3)]
    inside = [random_word(rng, names * 2 + "c", 0, 1, 1, 2, 2, 3) for _ in range(6)]
    bodies = dict.fromkeys(f"a{each}b" for each in inside if sum(map(str.isupper, each)) <= 2)
    return clauses_of(zip(random_heads(rng, names, 3), bodies, strict=False))


def two_ended_rules(rng, names, letters):
    rules = []
    for name in names:
        step = rng.choice([1, -1])
        read = [letter for letter in letters if rng.random() < 0.6]
        rules += [(name, (letter + rng.choice(names))[::step]) for letter in read]
        rules += [(name, "")] * (rng.random() < 0.35)
    return rules


def two_ended(rng):
    """A deterministic automaton in which each state reads from the left end or from the right.

    Its rules are A → aB, A → Ba and A → ε. Whatever lies in a context that it has read on the way
    to A, it reads the same way to A. So the grammar is context-deterministic, and has the strong
    1-finite context property. Many such languages, like the palindromes, are not congruential.
    """
    return clauses_of(
        two_ended_rules(rng, "SABCD"[: rng.randint(2, 5)], "abc"[: rng.randint(2, 3)])
    )


def even_linear(rng):
    """Rules A → aBb, in which a and b fix B, and rules A → a and A → ε.

    This is a case of `two_ended`, with a state between the reading of a and that of b.
    """
    names, letters = "SAB"[: rng.randint(1, 3)], "abc"[: rng.randint(2, 3)]
    rules = []
    for name in names:
        ends = rng.sample(list(product(letters, repeat=2)), rng.randint(1, 3))
        rules += [(name, left + rng.choice(names) + right) for left, right in ends]
        rules += [(name, centre) for centre in rng.sample(["", *letters], rng.randint(0, 2))]
    return clauses_of(rules)


def two_halves(rng):
    """S → PQ, P → Ac and Q → cD, where A and D start `two_ended` automata over a and b.

    Every word has c just twice, so any context of a nonterminal shows which half the hole is in,
    and fixes the other half. The grammar is context-deterministic, and is not linear.
    """
    left = two_ended_rules(rng, "ABC"[: rng.randint(1, 3)], "ab")
    right = two_ended_rules(rng, "DE", "ab")
    return clauses_of([("S", "PQ"), ("P", "Ac"), ("Q", "cD"), *left, *right])


def one_nonterminal_rules(rng, name="S"):
    letters = "abc"[: rng.randint(2, 3)]
    bodies = [random_body(rng, name, letters) for _ in range(rng.randint(1, 3))]
    return [(name, body) for body in [*bodies, random_word(rng, letters, 0, 1, 1, 2)]]


def one_nonterminal(rng):
    """Any rules for S alone. The context □ describes S: the strong 1-finite context property."""
    return clauses_of(one_nonterminal_rules(rng))


def _marked(rng, by_kernel, by_context):
    """Any rules over a and b, and a marker of its own for each of the nonterminals named."""
    names = "".join(sorted({"S", *by_kernel, *by_context}))
    markers = iter("cdef")
    rules = [(head, random_body(rng, names, "ab")) for head in random_heads(rng, names)]
    if by_context and any(head == "S" and body[0].isupper() for head, body in rules):
        return None
    rules += [(name, "") for name in by_context if rng.random() < 0.3]
    rules += [(name, next(markers)) for name in by_kernel]
    rules += [("S", next(markers) + name) for name in by_context]
    return clauses_of(mirrored_at_random(rng, rules))


def marked_kernels(rng):
    """Any rules, and for each nonterminal A a rule A → m whose letter occurs nowhere else.

    The contexts of m are those in which A is derived, and they accept all that A derives. So {m}
    is a kernel of A: the 1-finite kernel property. The grammar need not be congruential.
    """
    return _marked(rng, "SAB"[: rng.randint(1, 3)], "")


def marked_contexts(rng):
    """Any rules, and for each other nonterminal A a rule S → mA with a letter of its own.

    Every rule for S starts with a letter, so m□ accepts just what A derives, as □ does for S: the
    strong 1-finite context property.
    """
    return _marked(rng, "", "AB"[: rng.randint(1, 2)])


def marked_either_way(rng):
    """A has a kernel as in `marked_kernels`, and S and any B a context as in `marked_contexts`."""
    return _marked(rng, "A", "B"[: rng.randint(0, 1)])


def _of(name, *families):
    return generator(name, families, is_hard=counts)


congruential = _of("congruential", confluent, very_simple, bracketed, enclosed)
context_deterministic = _of("context-deterministic", two_ended, even_linear, two_halves)
finite_kernel = _of(
    "finite-kernel", marked_kernels, confluent, marked_kernels, very_simple, bracketed
)
finite_context = _of("finite-context", marked_contexts, one_nonterminal, two_ended, even_linear)
finite_distributional = _of(
    "finite-distributional",
    *(marked_either_way, marked_kernels, marked_contexts),
    *(marked_either_way, confluent, two_ended, one_nonterminal),
)
fiducial = _of("cbfg", enclosed, very_simple, bracketed)
