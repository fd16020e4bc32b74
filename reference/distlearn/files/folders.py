"""A folder with one example in each file."""

import os

from distlearn.errors import InputError
from distlearn.text.decoding import decode_exactly, naming, read_bytes


def read_folder(folder: str | os.PathLike[str], encoding: str = "utf-8") -> dict[str, str]:
    """The exact text of each file by its path, in the order of their names."""
    texts = {}
    for path in example_files(folder):
        with naming(path):
            texts[path] = decode_exactly(read_bytes(path), encoding)
    return texts


def example_files(folder: str | os.PathLike[str]) -> list[str]:
    """The files that are not hidden. There is at least one."""
    with naming(folder):
        try:
            names = sorted(os.listdir(folder))
        except OSError as error:
            raise InputError(f"cannot read the folder: {error.strerror}".lower()) from None
        paths = [os.path.join(folder, name) for name in names if not is_hidden(name)]
        if not paths:
            cause = "has only hidden files, which are skipped" if names else "is empty"
            raise InputError(f"the folder {cause}; put one example in each file")
    for path in paths:
        # Subfolders often hold examples of another sort, such as the invalid ones.
        if os.path.isdir(path):
            mend = "move its files up, or start its name with a dot to skip it"
            raise InputError(f"a folder of examples cannot hold a folder; {mend}", source=path)
        if os.path.exists(path) and not os.path.isfile(path):
            raise InputError("an example must be a regular file", source=path)
    return paths


def is_hidden(name: str) -> bool:
    """Whether a file of this name is no example, as .gitkeep and .DS_Store are not."""
    return name.startswith(".")
