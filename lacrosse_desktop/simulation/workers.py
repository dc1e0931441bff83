"""Worker processes, which spread games over the machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

J = TypeVar("J")
R = TypeVar("R")


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, 60)  # Windows' own limit


def new_pool(workers: int) -> ProcessPoolExecutor:
    # Forking a process that runs Qt is not safe, and Windows cannot do it at all.
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)


def run_jobs(work: Callable[[J], R], jobs: Sequence[J], workers: int) -> Iterator[R]:
    """Each job's result, in order. Keep jobs short: leaving early waits for those under way."""
    pool = new_pool(workers)
    try:
        with _ctrl_c_held():
            results = pool.map(work, jobs)
        yield from results
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Workers started in this block never hear Ctrl+C, and the parent hears it afterwards."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    """Leaves Ctrl+C to the parent, and ends this process if the parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":  # where the window in front has the cores first already
        os.nice(10)
    parent = multiprocessing.parent_process()

    def follow_parent() -> None:
        assert parent is not None
        parent.join()
        os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()
