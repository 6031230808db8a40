"""Measures each piece of work at a usual size and at ten times that.

Work that grows in step with its data takes at most about ten times as long at the larger size.
Quadratic work takes a hundred times as long.
"""

import os
import shutil
from collections.abc import Callable

from growth import accounts, movies, poetry, stopwatch
from growth.measuring import Figure, Scenario

SCENARIOS: list[Scenario] = [
    Scenario("transactions with splits", 10_000, accounts.splits),
    Scenario("rows, with a rule for every 100", 10_000, accounts.many_rules),
    Scenario("rows, half of them uncategorised", 10_000, accounts.categorising),
    Scenario("transactions", 10_000, accounts.planning),
    Scenario("viewings", 2_000, movies.diary),
    Scenario("films", 20_000, movies.catalogue),
    Scenario("laps", 1_000, stopwatch.laps),
    Scenario("poems in one book", 300, poetry.book),
]

GROWTH_FACTOR = 10


def measure(scale: int, print_row: Callable[[str, str, str, str], None]) -> None:
    """Prints a table with a row for each piece of work."""
    print("\n| Work, at its usual size | Usual | Ten times | Ratio |\n|---|---|---|---|")
    for scenario in SCENARIOS:
        size = scenario.usual_size * scale
        usual = run_in_empty_folder(scenario, size)
        larger = run_in_empty_folder(scenario, size * GROWTH_FACTOR)

        for small, large in zip(usual, larger, strict=True):
            work = f"{small.work}, {size:,} {scenario.unit}"
            ratio = large.milliseconds / small.milliseconds
            print_row(work, str(small), str(large), f"{ratio:.1f}")


def run_in_empty_folder(scenario: Scenario, size: int) -> list[Figure]:
    """Leaves the data of the benchmark's other parts alone."""
    shared_home = os.environ["SATCHEL_HOME"]
    home = os.path.abspath("growth-data")
    shutil.rmtree(home, ignore_errors=True)

    os.environ["SATCHEL_HOME"] = home
    figures = list(scenario.run(size))
    os.environ["SATCHEL_HOME"] = shared_home
    return figures
