"""Executors for sweeps: processes on this machine, and a Dask cluster."""

import gc
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from threading import Thread

from distlearn import InputError

MAX_JOBS = 1024
_SECONDS_TO_CONNECT = 10


@contextmanager
def local_workers(jobs: int) -> Iterator[Executor]:
    """Processes that end with the block, or with this process, whatever they are doing."""
    if type(jobs) is not int or not 1 <= jobs <= MAX_JOBS:
        raise InputError(f"the number of jobs is from 1 to {MAX_JOBS}, not {jobs!r:.40}")
    # A forked worker would hold the writing end of the lifeline too, and so never see it close.
    context = get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, initializer=_start_worker, initargs=(lifeline,))
    try:
        yield pool
    finally:
        held.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()


def _start_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C ends
    gc.set_threshold(1_000_000)  # the collector would rescan a batch's tables in vain
    sys.stdout = sys.stderr  # a predicate may print

    def end_with_parent() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def cluster_workers(address: str) -> Iterator[tuple[Executor, int]]:
    """The executor of the Dask scheduler at that address, and how many threads it has."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError("a cluster needs Dask: pip install 'distlearn[dask]'") from None
    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler: {error}", source=address) from None
    with client:
        if not (threads := sum(client.nthreads().values())):  # type: ignore[no-untyped-call]
            raise InputError("the Dask scheduler has no workers", source=address)
        try:
            yield client.get_executor(pure=False), threads  # type: ignore[no-untyped-call]
        except KilledWorker as error:
            raise InputError(f"workers keep dying: {error}", source=address) from None
