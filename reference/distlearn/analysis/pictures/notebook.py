"""What a notebook shows for each value. Where both functions give None, it shows the text."""

from contextlib import suppress

from distlearn.analysis.observation_table import ObservationTable
from distlearn.analysis.pictures.drawing import Drawable, to_svg
from distlearn.analysis.pictures.html import grammar_html, table_html
from distlearn.automata.automaton import Automaton
from distlearn.errors import LimitError
from distlearn.languages.printed import Printed


def svg_of(value: object) -> str | None:
    """The picture, if the value has one that is small enough to lay out."""
    if isinstance(value, Drawable):
        with suppress(LimitError):
            return to_svg(value)
    return None


def html_of(value: object) -> str | None:
    """The table, or the rules. An automaton is shown only as a picture."""
    if isinstance(value, ObservationTable):
        return str(table_html(value))
    if isinstance(value, Printed) and not isinstance(value, Automaton):
        return str(grammar_html(value))
    return None
