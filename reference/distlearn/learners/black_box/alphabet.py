"""The characters that are tried: printable ASCII, and whatever else the seeds hold."""

import string
import unicodedata

from distlearn.graphs import grouped

BLANKS = " \t\r\n"
_DIGITS = "1234567890"  # zero is last, since it often behaves differently


class Alphabet:
    """Letters and digits, in categories whose members are likely to be alike, and signs."""

    def __init__(self, seen: str) -> None:
        usual = string.ascii_letters + _DIGITS + string.punctuation + BLANKS
        others = sorted(set(seen) - set(usual))
        rare = grouped((unicodedata.category(each), each) for each in others if each.isalnum())
        self.categories = [string.ascii_lowercase, string.ascii_uppercase, _DIGITS]
        self.categories += map("".join, rare.values())
        self.signs = string.punctuation + "".join(c for c in others if not c.isalnum())

    def successor(self, character: str) -> str:
        """Another letter or digit of the same category, if it has one. It is never a zero."""
        own = next((each for each in self.categories if character in each), character)
        own = own.replace("0", "")
        return own[(own.find(character) + 1) % len(own)]
