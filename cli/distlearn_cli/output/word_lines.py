"""Words as lines of text, and why there may be none."""

from collections.abc import Callable, Hashable
from typing import cast

from distlearn import Grammar, Language, any_language, show
from distlearn.text.plural import plural
from distlearn_cli.output.terminal import inert


def word_printer(language: object) -> Callable[[Hashable], str]:
    """`show`, with escapes if a token would break the line or control a terminal."""
    if isinstance(language, Language) and inert(letters := "".join(language.alphabet)) == letters:
        return cast(Callable[[Hashable], str], show)
    kind = any_language(language).kind
    return lambda example: inert(kind.show(example))


def why_no_words(language: object, up_to: int | None = None) -> str:
    """The note that goes with an empty result."""
    if isinstance(language, Grammar) and language.is_empty():
        if not language.starts:
            return "the language is empty: the grammar has no start symbol"
        return (
            f"the language is empty: every derivation from {', '.join(map(str, language.starts))} "
            "goes on for ever, or reaches a nonterminal that has no rule"
        )
    kind = any_language(language).kind
    cause = f"there are no {kind.noun}s"
    if up_to is not None:
        cause = f"no {kind.noun} has at most {plural(up_to, kind.unit)}"
    if isinstance(language, Grammar) and (root := language.acyclic_form.root) is not None:
        return f"{cause}; the shortest has {language.acyclic_form.shortest[root]:,}"
    return cause
