"""One entry of the catalogue."""

from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeAlias, cast

from typing_extensions import TypeVar

from distlearn.context_free.grammar import Grammar
from distlearn.errors import InputError
from distlearn.files.languages import parse_language
from distlearn.languages.classes import Family, LanguageClass
from distlearn.languages.of_examples import Written
from distlearn.languages.predicate import Predicate
from distlearn.learners.learner import Hypothesis

Definition = TypeVar("Definition", default=Predicate, covariant=True)
Rules = TypeVar("Rules", bound=Written, default=Hypothesis, covariant=True)


@dataclass(frozen=True, kw_only=True)
class Target(Generic[Definition, Rules]):
    """A language described twice, by rules and by a predicate written from its definition."""

    name: str
    description: str
    rules: str
    predicate: Definition
    inside: tuple[LanguageClass, ...] = ()
    outside: tuple[LanguageClass | Family, ...] = ()
    """A family stands for each of its classes, whatever the parameters."""
    grounds: str = ""
    """The source or argument for a claim that separates two classes, and that no check confirms."""

    @cached_property
    def grammar(self) -> Grammar:
        """Only if `is_context_free`. It has no self-embedding if the language is regular."""
        if not self.is_context_free:
            raise InputError(f"{self.name} has no context-free grammar; use its `language`")
        return Grammar.from_text(self.rules)

    @cached_property
    def language(self) -> Rules:
        """The grammar that `rules` describes, in any formalism."""
        return cast(Rules, self.grammar if self.is_context_free else parse_language(self.rules))

    @property
    def is_context_free(self) -> bool:
        """Whether the rules are those of a context-free grammar."""
        return not self.rules.lstrip().startswith("%")

    def is_in(self, language_class: LanguageClass) -> bool | None:
        """Membership of the class, by `inside`, `outside` and known inclusions. None if unknown."""
        if any(each.is_within(language_class) for each in self.inside):
            return True
        return False if any(map(language_class.is_within, self.outside)) else None


AnyTarget: TypeAlias = Target[object, Written]
"""A language of words, trees or graphs."""
