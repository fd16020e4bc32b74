"""What each check claims, in words, with the operands and options that a saved claim has."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Statement:
    """One kind of claim."""

    says: str
    operands: tuple[str, ...]
    defaults: Mapping[str, object] = field(default_factory=dict)
    """Every option that it can have."""
    is_bounded: bool = False
    """Whether the verdict's bound is part of the claim."""

    def worded(self, options: Mapping[str, object]) -> str:
        """The sentence, with each option that it names or that was changed."""
        named = re.findall(r"\w+", self.says)
        shown = [
            f"{name} = {json.dumps(options[name], ensure_ascii=False)}"
            for name, default in self.defaults.items()
            if options[name] != default or (name in named and default is not None)
        ]
        return f"{self.says}, with {', '.join(shown)}" if shown else self.says


_LANGUAGE, _GRAMMAR, _PAIR = ("language",), ("grammar",), ("first", "second")
_LEARNER: Mapping[str, object] = {"learner": "substitutable", "settings": {}}

STATEMENTS = {
    "substitutable": Statement(
        "the language is substitutable",
        _LANGUAGE,
        {"scope": "global", "k": 0, "l": 0, "padded": True, "empty": False}
        | dict.fromkeys(("dimension", "rank", "boundary", "learner")),
    ),
    "equivalent": Statement("the two languages have the same members", _PAIR),
    "included": Statement("every member of the first language is in the second", _PAIR),
    "unique-primes": Statement(
        "each class of the language, other than zero and the unit, has one prime decomposition",
        _LANGUAGE,
    ),
    "unique-primes-in-universe": Statement(
        "every finite language over the alphabet, substitutable if so set, has unique primes",
        ("alphabet",),
        {"substitutable": True},
    ),
    "lemmas": Statement("the lemma holds in every monoid", ("lemma",)),
    "converges": Statement(
        "the learner is right from every set of examples that holds the sample, or else its own",
        _LANGUAGE,
        {**_LEARNER, "sample": None, "published": False},
    ),
    "smallest-sample": Statement(
        "some sample within the bound is characteristic of the language for the learner",
        _LANGUAGE,
        _LEARNER,
        is_bounded=True,
    ),
    "unambiguous": Statement("the grammar gives no word two parse trees", _GRAMMAR),
    "congruent": Statement(
        "u and v have the same contexts in the language", ("language", "u", "v")
    ),
    "congruential": Statement(
        "each useful nonterminal of the grammar derives only congruent strings", _GRAMMAR
    ),
    "nts": Statement("the grammar is NTS", _GRAMMAR),
    "finite-kernel": Statement(
        "each nonterminal of the grammar has a kernel of at most k strings, strong or weak",
        _GRAMMAR,
        {"k": 1, "strong": False},
    ),
    "finite-context": Statement(
        "each nonterminal of the grammar has a set of at most k contexts, strong or weak",
        _GRAMMAR,
        {"k": 1, "strong": True},
    ),
    "context-deterministic": Statement("the grammar is context-deterministic", _GRAMMAR),
    "regular": Statement(
        "the language has a deterministic finite automaton",
        _LANGUAGE,
        {"states": None},
    ),
    "smallest": Statement(
        "no automaton with fewer states than the language's fits the sample", ("language", "sample")
    ),
    "reversible": Statement("the language is k-reversible", _LANGUAGE, {"k": 1}),
    "locally-testable": Statement(
        "the language is k-testable, in the strict sense unless full is true",
        _LANGUAGE,
        {"k": 1, "full": False},
    ),
    "reversible-grammar": Statement("the grammar is reversible", _GRAMMAR),
    "very-simple-grammar": Statement("the grammar is very simple", _GRAMMAR),
    "very-simple": Statement("the language has a very simple grammar", _LANGUAGE),
    "consistent": Statement("the model's probabilities of words add up to 1", ("model",)),
    "distinguishable": Statement(
        "any two states differ by at least mu on the probability of some suffix",
        ("automaton", "mu"),
    ),
}
