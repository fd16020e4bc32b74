"""Where statements come from, and why some of them are only cited."""

TEMPTING = "Tempting; no source is known to state it"
LECTURE = "Rémi Eyraud's lecture"
DERIVED = "Derived here"
GROWTH = "It is a bound on growth."
ALL_GRAMMARS = "It ranges over all grammars."
MISPRINT = "It is about the printed text, and not about a language."


def lecture(topic: str) -> str:
    """The source of a statement that the lecture makes."""
    return f"{LECTURE}, on {topic}"
