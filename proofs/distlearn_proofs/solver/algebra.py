"""SymPy in a process of its own, which a time limit ends whatever it is doing."""

import json
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from distlearn.work import OutOfTimeError, UndecidedError

_COMMAND = (sys.executable, "-P", str(Path(__file__).with_name("sympy_process.py")))


def ask_sympy(function: str, arguments: Mapping[str, object], timeout: float | None) -> bytes:
    """The JSON of what that function of `sympy_process` returns, or else an `UndecidedError`."""
    command, question = (*_COMMAND, function), json.dumps(arguments).encode()
    try:
        done = subprocess.run(command, input=question, capture_output=True, timeout=timeout)
    except subprocess.TimeoutExpired:
        raise OutOfTimeError(f"the time limit of {timeout:g} s ran out") from None
    if done.returncode:
        raise UndecidedError("SymPy stopped without an answer")
    return done.stdout
