"""A proof that a grammar is NTS, and the plain code that checks one.

Spell each nonterminal as its image: nothing if it derives ε, and otherwise one of those that it
derives and is derived from. If nullable symbols can be put anywhere, a form is derived exactly
when its image reduces to the root's. Those reductions terminate, so by Newman's lemma it is enough
that the two sides of each critical pair meet, wherever a sentential form holds that pair.

Sentential forms are taken as the words of a derived grammar, so that parsers and encodings apply.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise, product
from typing import NamedTuple, Self

from distlearn import Grammar, Nonterminal, Progress, Rule, Symbol, Token, Word, trim
from distlearn.context_free.factors import factor_grammar
from distlearn.context_free.inclusion import Form
from distlearn.context_free.normal_forms import fresh_nonterminals
from distlearn.progress import silent
from distlearn_proofs.verdicts.forms import form_data


class Join(NamedTuple):
    """Two chains of reductions that start from one overlap of bodies, and end alike."""

    one: tuple[Form, ...]
    other: tuple[Form, ...]


@dataclass(frozen=True)
class NtsCertificate:
    """The image of each useful nonterminal, and a join for each critical pair that occurs."""

    images: tuple[tuple[Nonterminal, Form], ...]
    joins: tuple[Join, ...]

    def proves(self, grammar: Grammar, progress: Progress = silent) -> bool:
        """Check the certificate with a parser and by comparing forms. Nothing is searched for."""
        grammar, images = trim(grammar), dict(self.images)
        if images.keys() != set(grammar.nonterminals):
            return False
        if not _images_are_faithful(grammar, images, progress):
            return False

        def image(form: Form) -> Form:
            return tuple(t for s in form for t in ((s,) if isinstance(s, str) else images[s]))

        rules = {(image(body), images[head]) for head, body in grammar.rules}
        rules = {(body, head) for body, head in rules if body != head}
        if not all(len(body) > 1 or (body and isinstance(body[0], str)) for body, _ in rules):
            return False  # reduction might go on for ever
        joined: set[tuple[Form, Form, Form]] = set()
        for one, other in self.joins:
            progress("checking the certificate", len(joined), len(self.joins))
            if min(len(one), len(other)) < 2 or (one[0], one[-1]) != (other[0], other[-1]):
                return False
            if not all(_reduces(rules, *step) for step in (*pairwise(one), *pairwise(other))):
                return False
            joined |= {(one[0], one[1], other[1]), (one[0], other[1], one[1])}
        unjoined = [encode(pair[0]) for pair in _pairs(rules, progress) if pair not in joined]
        factors = factor_grammar(sentential_grammar(grammar, images))
        return not any(factors.accepts(unjoined, progress=progress))

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The inverse of `to_data`. Only the shape is checked here."""
        from distlearn.text.json_shapes import Symbol as Tagged
        from distlearn_proofs.verdicts.shapes import Nts

        def form(symbols: list[Tagged]) -> Form:
            return tuple(each.t or Nonterminal(each.n) for each in symbols)

        saved = Nts.decode(data, "proof of NTS")
        return cls(
            tuple((Nonterminal(name), form(image)) for name, image in saved.images.items()),
            tuple(Join(*(tuple(map(form, chain)) for chain in join)) for join in saved.joins),
        )

    def to_data(self) -> dict[str, object]:
        """Forms as lists of symbols."""
        return {
            "images": {each.name: form_data(image) for each, image in self.images},
            "joins": [[list(map(form_data, chain)) for chain in join] for join in self.joins],
        }

    def __str__(self) -> str:
        return f"critical pairs that occur in sentential forms: {len(self.joins)}, all joined"


def _images_are_faithful(
    grammar: Grammar, images: dict[Nonterminal, Form], progress: Progress
) -> bool:
    """Whether a form stays derived when it is replaced by any other with the same image."""
    claims = []
    for symbol, image in images.items():
        claims.append(claim(symbol, image))
        if not image:
            claims += [
                claim(head, (*body[:at], symbol, *body[at:]))
                for head, body in [*grammar.rules, *((each, (each,)) for each in images)]
                for at in range(len(body) + 1)
            ]
        elif len(image) == 1 and isinstance(image[0], Nonterminal):
            claims.append(claim(image[0], (symbol,)))
        else:
            return False
    return all(sentential_grammar(grammar).accepts(claims, progress=progress))


def _reduces(rules: set[tuple[Form, Form]], before: Form, after: Form) -> bool:
    return any(
        before[at : at + len(body)] == body
        and before[:at] + head + before[at + len(body) :] == after
        for body, head in rules
        for at in range(len(before))
    )


def _pairs(rules: set[tuple[Form, Form]], progress: Progress) -> Iterator[tuple[Form, Form, Form]]:
    """Each form in which one body starts within another, and its two different reductions."""
    for (body, head), (second, second_head) in product(rules, repeat=2):
        progress("checking the certificate", 0, None)
        for at in range(len(body)):
            form = body + second[len(body) - at :]
            if form[at : at + len(second)] == second:
                one = head + form[len(body) :]
                other = form[:at] + second_head + form[at + len(second) :]
                if one != other:
                    yield form, one, other


def encode(form: Iterable[Symbol]) -> Word:
    """A token for each symbol. Nonterminals sort before terminals."""
    return tuple(f"t{each}" if isinstance(each, str) else f"n{each.name}" for each in form)


def decode(word: Iterable[Token]) -> Form:
    """The inverse of `encode`."""
    return tuple(token[1:] if token[0] == "t" else Nonterminal(token[1:]) for token in word)


def claim(root: Nonterminal, form: Form) -> Word:
    """The word of `sentential_grammar` that says root ⇒* form."""
    return (f"r{root.name}", *encode(form))


def sentential_grammar(
    grammar: Grammar, images: Mapping[Nonterminal, Form] | None = None
) -> Grammar:
    """Generates `claim(N, α)` whenever N ⇒* α. A nonterminal of α is spelt as its image, if any.

    >>> s = Nonterminal("S")
    >>> claim(s, ("a", s, "b")) in sentential_grammar(Grammar.from_text("S -> a S b | c"))
    True
    """
    start, images = next(fresh_nonterminals(grammar, "S")), images or {}
    rules = [Rule(start, (*claim(each, ()), each)) for each in grammar.nonterminals]
    rules += [Rule(each, encode(images.get(each, (each,)))) for each in grammar.nonterminals]
    rules += [
        Rule(head, tuple(encode([s])[0] if isinstance(s, str) else s for s in body))
        for head, body in grammar.rules
    ]
    return Grammar([start], rules)
