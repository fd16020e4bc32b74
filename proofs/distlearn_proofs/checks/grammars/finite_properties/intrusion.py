"""A nonterminal's derivation contexts, and the witness that one of them accepts too much."""

from dataclasses import dataclass

from distlearn import Context, Grammar, Nonterminal, Rule, Word, show
from distlearn.context_free.normal_forms import fresh_nonterminals
from distlearn_proofs.certificates.contexts.constructions import hole_of, words_of
from distlearn_proofs.verdicts.forms import Record


def derivation_contexts(grammar: Grammar, nonterminal: Nonterminal) -> Grammar:
    """A grammar for each l·hole·r such that a start symbol derives lAr."""
    above = dict(zip(grammar.nonterminals, fresh_nonterminals(grammar, "Above"), strict=False))
    spine = [
        Rule(above[head], (*body[:at], above[child], *body[at + 1 :]))
        for head, body in grammar.rules
        for at, child in enumerate(body)
        if isinstance(child, Nonterminal)
    ]
    hole = Rule(above[nonterminal], (hole_of(grammar),))
    return Grammar(map(above.__getitem__, grammar.starts), [*spine, hole, *grammar.rules])


@dataclass(frozen=True)
class Intrusion(Record):
    """The nonterminal is derived in a context that accepts a string which it does not derive."""

    nonterminal: Nonterminal
    context: Context
    string: Word

    def refutes(self, grammar: Grammar, bound: int) -> bool:
        """Replay the witness by parsing, on a word of at most `bound` tokens."""
        word, form = self.context.wrap(self.string), self.context.wrap((hole_of(grammar),))
        return (
            self.nonterminal in grammar.nonterminals
            and len(word) <= bound
            and word in grammar
            and form in derivation_contexts(grammar, self.nonterminal)
            and self.string not in words_of(grammar, self.nonterminal)
        )

    def __str__(self) -> str:
        label = f"not derived by {self.nonterminal}:"
        return (
            f"{self.nonterminal} is derived in the context {self.context}\n"
            f"  {'in the language:':<{len(label)}}  {show(self.context.wrap(self.string))}\n"
            f"  {label}  {show(self.string)}"
        )
