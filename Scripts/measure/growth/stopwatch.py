"""The work of Stopwatch."""

from collections.abc import Iterator

from growth.measuring import Figure, pressing, reading, run, writing


def laps(count: int) -> Iterator[Figure]:
    run("stopwatch", "start")
    for _ in range(count - 1):
        run("stopwatch", "lap")
    yield writing("One more lap", "stopwatch", "lap")

    # A running stopwatch never stops drawing, so a key would have no last frame.
    run("stopwatch", "pause")
    yield reading("`status`", "stopwatch", "status")
    yield pressing("Opening the laps", "stopwatch", "\r")
    yield writing("`stop`", "stopwatch", "stop")
