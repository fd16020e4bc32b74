"""What a language's description gives at every length: a grammar, or a minimal automaton."""

from distlearn import Automaton, Grammar, InputError, Language, Progress, WordList, automaton_of
from distlearn_proofs.bounded.deadline import UndecidedError

MAX_STATES = 20_000
MAX_SYMBOLS = 50_000
"""A word list or an automaton is minimised in one step, which a deadline cannot cut short."""


def require_grammar(grammar: Grammar, purpose: str) -> None:
    """Refuse any other description of a language."""
    if not isinstance(grammar, Grammar):
        raise InputError(f"{purpose} needs a Grammar, not a {type(grammar).__name__}")


def grammar_of(language: Language) -> Grammar | None:
    """A grammar for the whole language, if its description gives one."""
    if isinstance(language, Automaton | WordList):
        return language.to_grammar()
    return language if isinstance(language, Grammar) else None


def small_automaton(language: Language, progress: Progress) -> Automaton | None:
    """The minimal automaton, if there is one whose semigroup may be within reach."""
    if isinstance(language, WordList) and sum(map(len, language.members)) > MAX_SYMBOLS:
        raise UndecidedError(f"the word list has more than {MAX_SYMBOLS:,} tokens")
    if isinstance(language, Automaton) and len(language.arcs) > MAX_SYMBOLS:
        raise UndecidedError(f"the automaton has more than {MAX_SYMBOLS:,} arcs")
    return automaton_of(language, max_states=MAX_STATES, progress=progress)
