"""Words as lines of text, and why there may be none."""

from collections.abc import Callable

from distlearn import Grammar, Language, Word, show
from distlearn_cli.output.terminal import inert, plural


def word_printer(language: Language) -> Callable[[Word], str]:
    """`show`, with escapes if a token would break the line or control a terminal."""
    letters = "".join(language.alphabet)
    return show if inert(letters) == letters else lambda word: inert(show(word))


def why_no_words(language: Language, up_to: int | None = None) -> str:
    """The note that goes with an empty result."""
    if isinstance(language, Grammar) and language.is_empty():
        if not language.starts:
            return "the language is empty: the grammar has no start symbol"
        return (
            f"the language is empty: every derivation from {', '.join(map(str, language.starts))} "
            "goes on for ever, or reaches a nonterminal that has no rule"
        )
    cause = (
        "there are no words" if up_to is None else f"no word has at most {plural(up_to, 'token')}"
    )
    if isinstance(language, Grammar) and (root := language.acyclic_form.root) is not None:
        return f"{cause}; the shortest has {language.acyclic_form.shortest[root]:,}"
    return cause
