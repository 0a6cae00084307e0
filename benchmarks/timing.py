"""Measuring by the process's own CPU time, so that a busy machine changes a figure as little as it can."""

import math
import statistics
import time
from collections.abc import Callable, Mapping, Sequence

Work = Callable[[], int]
"""Does a little work, and returns how many units of it."""

ROUNDS = 7


def rates(works: Mapping[str, Work], seconds: float) -> dict[str, list[float]]:
    """Units a CPU second in each round. The works take turns, so that a slow spell falls on them all."""
    found: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(ROUNDS):
        for name, work in works.items():
            units, started = 0, time.process_time()
            while (spent := time.process_time() - started) < seconds / ROUNDS:
                units += work()
            found[name].append(units / spent)
    return found


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval by Student's t."""
    from scipy.stats import t

    error = statistics.stdev(values) / math.sqrt(len(values))
    return statistics.fmean(values), t.ppf(0.975, len(values) - 1) * error


def rounded(rate: float) -> str:
    """To three significant figures."""
    return f"{float(f'{rate:.3g}'):,.0f}"


def heading(title: str, *columns: str) -> None:
    """Begins a Markdown table, whose rows are printed as they are measured."""
    print(f"\n## {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
