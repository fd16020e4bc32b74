"""`distlearn words`."""

from itertools import chain, islice
from typing import Annotated

from distlearn import Language, any_language
from distlearn.languages.limits import MAX_WORDS
from distlearn.words.tokens import is_exact
from distlearn.words.word import EPSILON
from distlearn_cli.arguments.flags import limit
from distlearn_cli.arguments.languages import LanguageName, Languages, UpTo
from distlearn_cli.output.word_lines import why_no_words, word_printer
from distlearn_cli.session import Session


def command(
    grammar: LanguageName,
    up_to: UpTo,
    languages: Languages,
    session: Session,
    max_words: Annotated[int, limit("words of one length", MAX_WORDS)] = MAX_WORDS,
) -> None:
    """List a language's words, trees or graphs, smallest first.

    \b
    Example:
      distlearn words grammar.cfg --up-to 5
    """

    def progress(step: str, done: int, total: int | None) -> None:
        session.result.flush()  # the next length may take long
        session.progress(step, done, total)

    language = languages.read_any(grammar)
    listed = any_language(language)
    words = listed.examples(up_to, max_words=max_words, progress=progress)
    first = list(islice(words, 1))
    if not first:
        session.note(why_no_words(language, up_to))
    tokens = language.alphabet if isinstance(language, Language) and not session.as_json else ()
    if is_exact(tokens) and EPSILON not in tokens:
        session.note(r"white space is escaped: \s is a space, and \t, \n and \r are as in Python")
    elif any(token.split() != [token] or token == EPSILON for token in tokens):
        session.note("a token holds white space or is ε, so only --json shows the words exactly")
    words = chain(first, words)
    session.report_list(
        "words", map(listed.kind.to_data, words), map(word_printer(language), words)
    )
