"""The ways to run a command or a screen and to note what it cost."""

import os
import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from commands import Command, in_turn
from screens import Screen

ROUNDS = 3


@dataclass
class Figure:
    work: str
    milliseconds: float
    peak_mb: float

    def __str__(self) -> str:
        return f"{self.milliseconds:,.0f} ms, {self.peak_mb:.0f} MB"


@dataclass
class Scenario:
    """`run` makes that many units of data, and measures work on them."""

    unit: str
    usual_size: int
    run: Callable[[int], Iterator[Figure]]


def run(*words: str) -> None:
    """Runs a command that only prepares the data."""
    Command(["satchel", *words]).run()


def reading(work: str, *words: str) -> Figure:
    """The CPU time of a command that changes nothing, as the median of several runs."""
    [cost] = in_turn(ROUNDS, Command(["satchel", *words]))
    return Figure(work, cost.cpu_ms, cost.peak_mb)


def writing(work: str, *words: str) -> Figure:
    """The CPU time of a command that can run only once."""
    _, cpu_ms = Command(["satchel", *words]).run(("time", "-f", "%M", "-o", "peak"))
    with open("peak") as file:
        return Figure(work, cpu_ms, int(file.read()) / 1000)


def pressing(work: str, feature: str, key: str) -> Figure:
    """The time from a key on a feature's first screen to the last frame that it causes."""
    times: list[float] = []
    peaks: list[float] = []
    for _ in range(ROUNDS):
        with Screen("satchel", feature) as screen:
            screen.press("", quiet=1)
            times.append(screen.press(key, quiet=2)[-1])
            peaks.append(peak_mb_of(screen.id))
    return Figure(work, statistics.median(times), max(peaks))


def peak_mb_of(process_id: int) -> float:
    with open(os.path.join("/proc", str(process_id), "status")) as status:
        line = next(line for line in status if line.startswith("VmHWM:"))
    return int(line.split()[1]) / 1000
