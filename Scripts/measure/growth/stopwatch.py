"""The work of Stopwatch."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing

from growth.measuring import Figure, pressing, reading, run, writing


def laps(count: int) -> Iterator[Figure]:
    run("stopwatch", "start")
    add_laps(count - 1)
    yield writing("One more lap", "stopwatch", "lap")

    # A running stopwatch never stops drawing, so a key would have no last frame.
    run("stopwatch", "pause")
    yield reading("`status`", "stopwatch", "status")
    yield pressing("Opening the laps", "stopwatch", "\r")
    yield writing("`stop`", "stopwatch", "stop")


def add_laps(count: int) -> None:
    """Stores laps of one second each, since a command for every lap would take minutes."""
    path = os.path.join(os.environ["SATCHEL_HOME"], "stopwatch.sqlite")
    rows = [(number, number * 1000) for number in range(1, count + 1)]
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany("INSERT INTO laps (name, number, total) VALUES ('main', ?, ?)", rows)
        database.execute("UPDATE stopwatches SET banked = ?", [count * 1000])
