"""The witness that a grammar is ambiguous."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations_with_replacement, islice

from distlearn import Grammar, InputError, Progress, Tree, Word, shortlex, show, trim
from distlearn.context_free import json_format as grammar_json
from distlearn.languages.least import least_sizes
from distlearn.work import UndecidedError
from distlearn_proofs.verdicts.verdict import ReplayError


@dataclass(frozen=True)
class Ambiguity:
    """Two parse trees of one word. Their roots may be different start symbols.

    Where a word's trees are too large to write, they are those of a part of it, and their root is
    one useful nonterminal.
    """

    first: Tree
    second: Tree

    @property
    def word(self) -> Word:
        """The leaves of either tree."""
        return self.first.word

    def refutes(self, grammar: Grammar, bound: int) -> bool:
        """Replay the witness against the rules, without a parser."""
        roots = {self.first.root, self.second.root}
        return (
            self.first != self.second
            and self.word == self.second.word
            and len(self.word) <= bound
            and (
                roots <= set(grammar.starts)
                or (len(roots) == 1 and roots <= set(trim(grammar).nonterminals))
            )
            and {*self.first.rules, *self.second.rules} <= set(grammar.rules)
        )

    def to_data(self) -> dict[str, object]:
        """The word, and each tree as its rules in preorder."""
        trees = [grammar_json.rules_data(each.rules) for each in (self.first, self.second)]
        return {"word": list(self.word), "trees": trees}

    def __str__(self) -> str:
        return f"two trees for {show(self.word)}\n  {self.first}\n  {self.second}"


def two_trees(grammar: Grammar, word: Word, progress: Progress) -> Ambiguity:
    """The first two trees of a word that an engine has found to be ambiguous."""
    try:
        trees = list(islice(grammar.trees(word, progress=progress), 2))
    except InputError as error:
        if (inner := _inner_ambiguity(trim(grammar), word, progress)) is None:
            raise UndecidedError(f"{show(word)} seems ambiguous, but {error}") from None
        return inner
    if len(trees) < 2:
        raise ReplayError(f"the parser does not find two trees for {show(word)}")
    return Ambiguity(*trees)


def _inner_ambiguity(grammar: Grammar, word: Word, progress: Progress) -> Ambiguity | None:
    """Two trees for a part of the word, from a nonterminal whose least tree is small."""
    rules = [(h, 1, tuple(s for s in body if not isinstance(s, str))) for h, body in grammar.rules]
    cuts = combinations_with_replacement(range(len(word) + 1), 2)
    parts = sorted({word[start:end] for start, end in cuts}, key=shortlex)
    for root in least_sizes(rules, int):
        inner = Grammar([root], grammar.rules)
        for part in parts:
            progress("looking for smaller trees", len(part), len(word))
            with suppress(InputError):
                if len(trees := list(islice(inner.trees(part, progress=progress), 2))) == 2:
                    return Ambiguity(*trees)
    return None
