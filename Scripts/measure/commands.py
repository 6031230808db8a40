"""Times whole processes."""
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Cost:
    wall_ms: float
    cpu_ms: float
    peak_mb: float


@dataclass
class Command:
    words: list[str]
    stdin: str = os.devnull
    before: Callable[[], None] = lambda: None

    def run(self, wrapper: tuple[str, ...] = ()) -> tuple[float, float]:
        """Returns the wall and the CPU time in milliseconds."""
        self.before()
        words = [*wrapper, *self.words]
        files = [(os.POSIX_SPAWN_OPEN, 0, self.stdin, os.O_RDONLY, 0), (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
        start = time.perf_counter()
        _, status, usage = os.wait4(os.posix_spawnp(words[0], words, os.environ, file_actions=files), 0)
        wall = time.perf_counter() - start
        if status:
            raise subprocess.CalledProcessError(status, words)
        return wall * 1000, (usage.ru_utime + usage.ru_stime) * 1000

    def peak_mb(self) -> float:
        """Measured by GNU time, because a child of Python starts with Python's own peak."""
        self.run(("time", "-f", "%M", "-o", "peak"))
        with open("peak") as file:
            return int(file.read()) / 1000


def in_turn(rounds: int, *commands: Command) -> list[Cost]:
    """Medians over rounds in which each command runs once. The run that finds its memory also warms it up."""
    peaks = [command.peak_mb() for command in commands]
    times = zip(*([command.run() for command in commands] for _ in range(rounds)))
    return [Cost(*map(statistics.median, zip(*runs)), peak) for runs, peak in zip(times, peaks)]
