"""SymPy in a process of its own, which a time limit ends whatever it is doing."""

import json
import subprocess
import sys
from pathlib import Path

from distlearn.work import UndecidedError


def ask_sympy(script: Path, request: object, timeout: float | None) -> bytes:
    """The JSON with which the script answers this one, or else an `UndecidedError`."""
    command, question = (sys.executable, "-P", script), json.dumps(request).encode()
    try:
        done = subprocess.run(command, input=question, capture_output=True, timeout=timeout)
    except subprocess.TimeoutExpired:
        raise UndecidedError(f"the time limit of {timeout:g} s ran out") from None
    if done.returncode:
        raise UndecidedError("SymPy stopped without an answer")
    return done.stdout
