"""A folder with one example in each file, written whole or not at all."""

import os
from collections.abc import Sequence
from contextlib import ExitStack

from distlearn import InputError
from distlearn.text.writing import writing


def write_folder(folder: str, texts: Sequence[str]) -> list[str]:
    """The paths of the files, whose names sort in the order given. Nothing is replaced."""
    width = len(str(len(texts)))
    paths = [os.path.join(folder, f"{number:0{width}}") for number in range(1, len(texts) + 1)]
    with writing(folder), ExitStack() as undo:
        if not os.path.isdir(folder):
            os.mkdir(folder)
            undo.callback(os.rmdir, folder)
        elif os.listdir(folder):
            raise InputError("the folder is not empty; name a new one", source=folder)
        for path, text in zip(paths, texts, strict=True):
            with open(path, "xb") as file:
                undo.callback(os.unlink, path)
                file.write(text.encode(errors="surrogatepass"))
        undo.pop_all()
    return paths
