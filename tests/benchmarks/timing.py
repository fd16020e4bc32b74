"""What the benchmarks share: CPU time, and Markdown tables."""

import gc
import time


def seconds(job, budget=1.0):
    """The least CPU time of one call, over as many calls as fit the budget, and its result."""
    best, spent = float("inf"), 0.0
    for _ in range(20):
        gc.collect()
        start = time.process_time()
        result = job()
        taken = time.process_time() - start
        best, spent = min(best, taken), spent + taken
        if spent > budget:
            break
    return best, result


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def header(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def milliseconds(value):
    return f"{value * 1000:,.0f}" if value >= 0.1 else f"{value * 1000:.2g}"
