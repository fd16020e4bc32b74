"""Two trees that show that a grammar is ambiguous, and their replay against the rules."""

from dataclasses import dataclass
from typing import Self

from distlearn import Grammar, InputError, Rule, Tree, Word, show
from distlearn.context_free.json_format import rules_data
from distlearn_proofs.certificates.obligation import Checker, Obligation
from distlearn_proofs.certificates.symbols import deriving, useful_part


@dataclass(frozen=True)
class Ambiguity:
    """Two parse trees of one word. Their roots may be different start symbols.

    Where a word's trees are too large to write, they are those of a part of it, and their root is
    one useful nonterminal. Where those are too large as well, they have `stubs`.
    """

    first: Tree
    second: Tree
    stubs: tuple[Rule, ...] = ()
    """Rules that each stand for one whole subtree of their head, the same one wherever they occur.

    The body is empty if that subtree derives ε. Otherwise it is a new token, for its word.
    """

    @property
    def word(self) -> Word:
        """The leaves of either tree."""
        return self.first.word

    def refutes(self, grammar: Grammar, bound: int) -> bool:
        """Replay the witness against the rules, without a parser."""
        return len(self.word) <= bound and flaw(grammar, self) is None

    def to_data(self) -> dict[str, object]:
        """The word, each tree as its rules in preorder, and the stubs if there are any."""
        trees = [rules_data(each.rules) for each in (self.first, self.second)]
        stubs = {"stubs": rules_data(self.stubs)} if self.stubs else {}
        return {"word": list(self.word), "trees": trees, **stubs}

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The inverse of `to_data`."""
        from distlearn_proofs.certificates.ambiguity import shapes

        saved = shapes.Trees.decode(data, "witness")
        first, second = (Tree(tuple(map(shapes.rule, rules))) for rules in saved.trees)
        if first.word != saved.word:
            raise InputError("the witness's word is not that of its first tree")
        return cls(first, second, tuple(map(shapes.rule, saved.stubs)))

    def __str__(self) -> str:
        lines = [f"two trees for {show(self.word)}", f"  {self.first}", f"  {self.second}"]
        for stub in self.stubs:
            derived = "some word" if stub.body else "ε"
            lines.append(f"  {Tree((stub,))} stands for a large subtree that derives {derived}")
        return "\n".join(lines)


def flaw(grammar: Grammar, witness: Ambiguity) -> str | None:
    """Why the trees do not show that some word of the grammar has two, or None if they do.

    Two trees of a useful nonterminal fit into one context. Filling in the stubs keeps the two words
    equal, and keeps the trees different if they first differ in two rules of the grammar.
    """
    first, second, useful = witness.first, witness.second, useful_part(grammar)
    rules, stubs = set(useful.rules), set(witness.stubs)
    if not {*first.rules, *second.rules} <= rules | stubs:
        return "a tree has a rule that takes part in no derivation of the grammar"
    if first.word != second.word:
        return "the trees have different words"
    if first.root != second.root and not {first.root, second.root} <= set(useful.starts):
        return "the trees have different roots, which are not both start symbols"
    parting = next(
        ({r, s} for r, s in zip(first.rules, second.rules, strict=False) if r != s), None
    )
    if parting is None or not parting <= rules:
        return "the trees do not differ in a rule of the grammar"
    nullable, heads = deriving(useful.rules, ()), set(useful.nonterminals)
    taken = set(grammar.alphabet)
    for head, body in witness.stubs:
        match body:
            case () if head in nullable:
                pass
            case (str(token),) if head in heads and token not in taken:
                taken.add(token)
            case _:
                return f"a stub of {head} stands for no subtree"
    return None


def _flaw(claim: Obligation, witness: Ambiguity) -> str | None:
    if (found := flaw(claim.grammar("grammar"), witness)) is None:
        claim.facts.extend(str(witness).splitlines())  # a faulty stub may not print as a tree
    return found


CHECKER = Checker(Ambiguity.from_data, _flaw)
