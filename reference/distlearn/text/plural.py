"""Counts in messages."""


def plural(count: int, noun: str) -> str:
    """A count with its noun.

    >>> plural(1, "word"), plural(2000, "word")
    ('1 word', '2,000 words')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
