"""`distlearn probability`."""

from typing import Annotated

from typer import Argument

from distlearn import show
from distlearn.probabilistic.grammar import MAX_WEIGHED
from distlearn.probabilistic.weights import spell
from distlearn.progress import counting
from distlearn_cli.arguments.flags import limit
from distlearn_cli.arguments.languages import Languages, ModelName
from distlearn_cli.output.terminal import inert
from distlearn_cli.session import Session


def command(
    model: ModelName,
    words: Annotated[str, Argument(help="A file with one word on each line, or -.")],
    languages: Languages,
    session: Session,
    max_length: Annotated[int, limit("tokens in a word of a grammar", MAX_WEIGHED)] = MAX_WEIGHED,
) -> None:
    """Print the exact probability of each word.

    \b
    Example:
      distlearn probability grammar.pcfg words.txt
    """
    found = languages.read_model(model)
    listed = languages.files.words(words, found.alphabet)
    values = {
        word: spell(found.probability(word, max_length=max_length))
        for word in counting(dict.fromkeys(listed), "weighing words", session.progress, every=1)
    }
    rows = ({"word": word, "probability": values[word]} for word in listed)
    session.report_list("words", rows, (f"{values[word]}\t{inert(show(word))}" for word in listed))
