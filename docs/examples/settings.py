"""A parser of settings such as `size = [1, 2];`. It stands for a program whose grammar you want."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

TOKEN = re.compile(r'[ \n]*(?:([a-z_]+)|([0-9]+|"[^"\n]*")|([][{}=;,]))')


def accepts(characters: Iterable[str]) -> bool:
    """Replace names by n and values by v, and then reduce until only settings, s, are left."""
    text = "".join(characters).rstrip(" \n")
    if TOKEN.sub("", text):
        return False
    form = TOKEN.sub(lambda token: "n" if token[1] else token[3] or "v", text)
    while (reduced := re.sub(r"n=v;|n\{s*\}", "s", re.sub(r"\[(v(,v)*)?\]", "v", form))) != form:
        form = reduced
    return set(form) == {"s"}


if __name__ == "__main__":
    sys.exit(0 if accepts(Path(sys.argv[1]).read_text(encoding="utf-8")) else 1)
