"""A proof that a grammar is NTS, and the plain code that checks one.

Spell each nonterminal as its image: nothing if it derives ε, and otherwise one of those that it
derives and is derived from. If nullable symbols can be put anywhere, a form is derived exactly
when its image reduces to the root's. Those reductions terminate, so by Newman's lemma it is enough
that the two sides of each critical pair meet, wherever a sentential form holds that pair.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from typing import NamedTuple, Self

from distlearn import Grammar, Nonterminal, Progress, Rule, Token, Word
from distlearn.certificates.recogniser import Recogniser
from distlearn.context_free.inclusion import Form
from distlearn.context_free.rules import show_form
from distlearn.progress import silent
from distlearn.work import Budget
from distlearn_proofs.certificates.obligation import Checker
from distlearn_proofs.certificates.regular.inside import end_states, steps
from distlearn_proofs.certificates.symbols import useful_part
from distlearn_proofs.verdicts.forms import form_data

_QUICK = 10
"""So many comparisons of forms count as one step."""


class Join(NamedTuple):
    """Two chains of reductions that start from one overlap of bodies, and end alike."""

    one: tuple[Form, ...]
    other: tuple[Form, ...]


@dataclass(frozen=True)
class NtsCertificate:
    """The image of each useful nonterminal, and a join for each critical pair that occurs."""

    images: tuple[tuple[Nonterminal, Form], ...]
    joins: tuple[Join, ...]

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Only the shape is checked here."""
        from distlearn_proofs.certificates.shapes import Nts, form

        saved = Nts.decode(data, "certificate")
        return cls(
            tuple((Nonterminal(name), form(image)) for name, image in saved.images.items()),
            tuple(Join(*(tuple(map(form, chain)) for chain in join)) for join in saved.joins),
        )

    def proves(self, grammar: Grammar, progress: Progress = silent) -> bool:
        """Whether `flaw` finds nothing wrong."""
        return flaw(grammar, self, progress) is None

    def to_data(self) -> dict[str, object]:
        """Forms as lists of symbols."""
        return {
            "kind": "critical-pairs",
            "images": {each.name: form_data(image) for each, image in self.images},
            "joins": [[list(map(form_data, chain)) for chain in join] for join in self.joins],
        }

    def explain(self) -> str:
        """The proof, for a person."""
        lines = [f"Write {a} as {show_form(form)}." for a, form in self.images if form != (a,)]
        lines.append(
            "Read each rule backwards. Every step makes a form smaller, so reduction ends."
        )
        lines.append("Wherever two bodies overlap in a sentential form, the reductions meet again.")
        for join in dict.fromkeys(self.joins):
            lines.append("  " + "  and  ".join(" → ".join(map(show_form, it)) for it in join))
        return "\n".join([*lines, "So a derived form stays derived, however it is reduced."])

    def __str__(self) -> str:
        return f"critical pairs that occur in sentential forms: {len(self.joins)}, all joined"


def flaw(grammar: Grammar, certificate: NtsCertificate, progress: Progress = silent) -> str | None:
    """None only if the useful part of the grammar is NTS."""
    grammar, images, budget = useful_part(grammar), dict(certificate.images), steps(progress)
    if images.keys() != set(grammar.nonterminals):
        return "the images are not those of the useful nonterminals"
    if not _images_are_faithful(grammar, images, budget):
        return "a nonterminal cannot always be exchanged with its image"

    def image(form: Form) -> Form:
        return tuple(t for s in form for t in ((s,) if isinstance(s, str) else images[s]))

    rules = {(image(body), images[head]) for head, body in grammar.rules}
    rules = {(body, head) for body, head in rules if body != head}
    if not all(len(body) > 1 or (body and isinstance(body[0], str)) for body, _ in rules):
        return "reduction might go on for ever"
    joined: set[tuple[Form, Form, Form]] = set()
    for one, other in certificate.joins:
        budget.spend(len(one + other) + len(rules) * sum(map(len, one + other)) // _QUICK)
        if min(len(one), len(other)) < 2 or (one[0], one[-1]) != (other[0], other[-1]):
            return "the two chains of a join do not start and end alike"
        if not all(_reduces(rules, *step) for step in (*pairwise(one), *pairwise(other))):
            return "a step of a join is not a reduction"
        joined |= {(one[0], one[1], other[1]), (one[0], other[1], one[1])}
    unjoined = {pair[0] for pair in _pairs(rules, budget) if pair not in joined}
    if _some_occurs(unjoined, grammar, images, budget):
        return "a critical pair occurs in a sentential form, and has no join"
    return None


def _images_are_faithful(grammar: Grammar, images: dict[Nonterminal, Form], budget: Budget) -> bool:
    """Whether a form stays derived when it is replaced by any other with the same image."""
    claims: list[tuple[Nonterminal, Form]] = []
    for symbol, image in images.items():
        claims.append((symbol, image))
        if not image:
            claims += [
                (head, (*body[:at], symbol, *body[at:]))
                for head, body in [*grammar.rules, *((each, (each,)) for each in images)]
                for at in range(len(body) + 1)
            ]
        elif len(image) == 1 and isinstance(image[0], Nonterminal):
            claims.append((image[0], (symbol,)))
        else:
            return False
    parser = Recogniser(grammar, lambda *_: budget.spend(1))
    return all(form == (head,) or parser.derives((head,), form) for head, form in claims)


def _reduces(rules: set[tuple[Form, Form]], before: Form, after: Form) -> bool:
    return any(
        before[at : at + len(body)] == body
        and before[:at] + head + before[at + len(body) :] == after
        for body, head in rules
        for at in range(len(before))
    )


def _pairs(rules: set[tuple[Form, Form]], budget: Budget) -> Iterator[tuple[Form, Form, Form]]:
    """Each form in which one body starts within another, and its two different reductions."""
    for (body, head), (second, second_head) in product(rules, repeat=2):
        budget.spend(1 + len(body) // _QUICK)
        for at in range(len(body)):
            form = body + second[len(body) - at :]
            if form[at : at + len(second)] == second:
                one = head + form[len(body) :]
                other = form[:at] + second_head + form[at + len(second) :]
                if one != other:
                    yield form, one, other


def _some_occurs(
    wanted: set[Form], grammar: Grammar, images: dict[Nonterminal, Form], budget: Budget
) -> bool:
    """Whether one of these forms stands in the image of a sentential form.

    Those images are the words of a grammar whose tokens are the `repr` of symbols. An automaton
    guesses where a wanted form begins, reads it, and stays in the state None from then on.
    """
    ends = {tuple(map(repr, form)) for form in wanted}
    begun = {word[:cut] for word in ends for cut in range(len(word))}

    def step(read: Word | None, token: Token) -> Iterator[Word | None]:
        if not read:
            yield read
        if read is not None and (*read, token) in begun:
            yield (*read, token)
        if read is not None and (*read, token) in ends:
            yield None

    rules = [Rule(symbol, tuple(map(repr, image))) for symbol, image in images.items()]
    for head, body in grammar.rules:
        rules.append(Rule(head, tuple(repr(s) if isinstance(s, str) else s for s in body)))
    nothing: Word | None = ()
    return bool(ends) and None in end_states(Grammar(images, rules), nothing, step, budget)


CHECKER = Checker(
    NtsCertificate.from_data, lambda it, proof: flaw(it.grammar("grammar"), proof, it.progress)
)
