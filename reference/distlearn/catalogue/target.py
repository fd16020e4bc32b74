"""One entry of the catalogue."""

from dataclasses import dataclass
from functools import cached_property

from distlearn.context_free.grammar import Grammar
from distlearn.languages.classes import Family, LanguageClass
from distlearn.languages.predicate import Predicate


@dataclass(frozen=True, kw_only=True)
class Target:
    """A language described twice, by rules and by a predicate written from its definition."""

    name: str
    description: str
    rules: str
    predicate: Predicate
    inside: tuple[LanguageClass, ...] = ()
    outside: tuple[LanguageClass | Family, ...] = ()
    """A family stands for each of its classes, whatever the parameters."""

    @cached_property
    def grammar(self) -> Grammar:
        """It has no self-embedding if the language is regular."""
        return Grammar.from_text(self.rules)

    def is_in(self, language_class: LanguageClass) -> bool | None:
        """What follows from `inside` and `outside` by the known inclusions; None if nothing."""
        if any(each.is_within(language_class) for each in self.inside):
            return True
        return False if any(map(language_class.is_within, self.outside)) else None
