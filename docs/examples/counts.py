"""A language given by a predicate."""


def balanced(word: tuple[str, ...]) -> bool:
    """As many a as b."""
    return word.count("a") == word.count("b")
