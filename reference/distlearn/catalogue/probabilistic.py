"""Named distributions on words, as targets for the learners of distributions."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING

from distlearn.catalogue.context_free import is_dyck, is_prefix_expression
from distlearn.catalogue.notation import REGULAR, UNAMBIGUOUS_NTS, finite_kernel, matching
from distlearn.catalogue.substitutable import is_marked_palindrome
from distlearn.catalogue.target import Target
from distlearn.languages.classes import LanguageClass
from distlearn.languages.predicate import Predicate

if TYPE_CHECKING:
    from distlearn.probabilistic.automaton import ProbabilisticAutomaton
    from distlearn.probabilistic.grammar import ProbabilisticGrammar


@dataclass(frozen=True, kw_only=True)
class Distribution:
    """A consistent model, and a predicate for its support that is written from the definition."""

    name: str
    description: str
    rules: str
    predicate: Predicate
    inside: LanguageClass
    """A class that the model itself is in, and not only its support."""

    @cached_property
    def target(self) -> Target[Predicate, ProbabilisticGrammar | ProbabilisticAutomaton]:
        """Its support, as a named language whose rules keep their probabilities."""
        return Target(
            name=self.name,
            description=self.description,
            rules=self.rules,
            predicate=self.predicate,
            inside=(self.inside,),
        )

    @property
    def model(self) -> ProbabilisticGrammar | ProbabilisticAutomaton:
        """The probabilistic grammar or automaton that `rules` describes."""
        return self.target.language


_ALL = (
    Distribution(
        name="random-anbn",
        description="{aⁿbⁿ : n > 0}, with n geometric",
        rules="%pcfg\nS -> a S b [0.5] | a b [0.5]",
        predicate=matching("(a+)(b+)", int.__eq__),
        inside=UNAMBIGUOUS_NTS,
    ),
    Distribution(
        name="random-palindromes",
        description="{w c wᴿ}",
        rules="%pcfg\nS -> a S a [0.3] | b S b [0.3] | c [0.4]",
        predicate=Predicate(is_marked_palindrome, "abc"),
        inside=UNAMBIGUOUS_NTS,
    ),
    Distribution(
        name="random-wide-palindromes",
        description="{w c wᴿ} over four letters, where the words drawn lack much of the mass",
        rules="%pcfg\nS -> a S a [0.2] | b S b [0.2] | d S d [0.2] | e S e [0.2] | c [0.2]",
        predicate=Predicate(is_marked_palindrome, "abcde"),
        inside=UNAMBIGUOUS_NTS,
    ),
    Distribution(
        name="random-polish",
        description="terms in Polish notation, over a binary a and a constant b",
        rules="%pcfg\nS -> a S S [0.35] | b [0.65]",
        predicate=Predicate(is_prefix_expression, "ab"),
        inside=UNAMBIGUOUS_NTS,
    ),
    Distribution(
        name="random-dyck",
        description="balanced brackets, with ε",
        rules="%pcfg\nS -> a S b S [0.35] | ε [0.65]",
        predicate=Predicate(is_dyck, "ab"),
        inside=finite_kernel(1),
    ),
    Distribution(
        name="random-even",
        description="words with an even number of a",
        rules="""%pdfa
            automaton
            start 0
            accept 0 [0.3]
            0 a 1 [0.4]
            0 b 0 [0.3]
            1 a 0 [0.6]
            1 b 1 [0.4]""",
        predicate=matching("b*(?:ab*ab*)*"),
        inside=REGULAR,
    ),
    Distribution(
        name="random-reber",
        description="Reber's artificial grammar",
        rules="""%pdfa
            automaton
            start 0
            accept 5 [1]
            0 t 1 [0.5]
            0 p 2 [0.5]
            1 s 1 [0.6]
            1 x 3 [0.4]
            2 t 2 [0.7]
            2 v 4 [0.3]
            3 x 2 [0.5]
            3 s 5 [0.5]
            4 p 3 [0.5]
            4 v 5 [0.5]""",
        predicate=matching("ts*xs|(?:ts*xx|p)(?:t*vpx)*t*v(?:v|ps)"),
        inside=REGULAR,
    ),
    Distribution(
        name="random-sticky",
        description="all words, where a letter tends to repeat: only frequencies show the states",
        rules="""%pdfa
            automaton
            start 0
            accept 0 [0.2]
            accept 1 [0.2]
            0 a 0 [0.6]
            0 b 1 [0.2]
            1 a 0 [0.3]
            1 b 1 [0.5]""",
        predicate=matching("[ab]*"),
        inside=REGULAR,
    ),
)

DISTRIBUTIONS: Mapping[str, Distribution] = MappingProxyType({each.name: each for each in _ALL})
