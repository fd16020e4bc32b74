"""The only module that loads Z3. It runs as a script, so that its parent can always stop it.

Each line of input is a JSON string of SMT-LIB commands that print nothing or, if it is the last
of a request, an answer. Each line of output is a JSON string that holds an answer.
"""

import json
import os
import sys
from queue import SimpleQueue
from threading import Thread


def _read(requests: SimpleQueue[bytes]) -> None:
    for line in sys.stdin.buffer:
        requests.put(line)
    os._exit(0)  # the parent has gone, so stop even in the middle of a search


def _serve() -> None:
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_read, args=(requests,), daemon=True).start()

    import z3  # type: ignore[import-untyped]

    context = z3.Context()
    while True:
        try:
            answer = z3.Z3_eval_smtlib2_string(context.ref(), json.loads(requests.get()))
        except z3.Z3Exception as error:
            answer = f"(error {error})"
        if answer:
            print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    _serve()
