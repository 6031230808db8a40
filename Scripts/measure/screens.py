"""Times a program in a pseudo-terminal of 80x24."""
import os
import pty
import select
import signal
import termios
import time
from pathlib import Path


class Screen:
    def __init__(self, *words: str) -> None:
        self.master, slave = pty.openpty()
        termios.tcsetwinsize(slave, (24, 80))
        files = [(os.POSIX_SPAWN_OPEN, stream, os.ttyname(slave), os.O_RDWR, 0) for stream in range(3)]
        self.started = time.perf_counter()
        self.id = os.posix_spawnp(words[0], words, {**os.environ, "TERM": "xterm"}, file_actions=files, setsid=True)
        self.slave = slave

    def __enter__(self) -> "Screen":
        return self

    def __exit__(self, *_: object) -> None:
        os.kill(self.id, signal.SIGKILL)
        os.waitpid(self.id, 0)
        os.close(self.master)
        os.close(self.slave)

    def read(self, seconds: float) -> bytes:
        return os.read(self.master, 1 << 16) if select.select([self.master], [], [], seconds)[0] else b""

    def until(self, text: bytes) -> float:
        """Milliseconds from the start until the text is written."""
        seen = b""
        while text not in seen:
            if not (more := self.read(60)):
                raise TimeoutError(f"{text!r} never showed: {seen!r}")
            seen += more
        return (time.perf_counter() - self.started) * 1000

    def press(self, key: str, quiet: float = 0.25) -> list[float]:
        """Milliseconds from a key to each frame that it causes."""
        start, frames = time.perf_counter(), []
        os.write(self.master, key.encode())
        while self.read(quiet):
            frames.append((time.perf_counter() - start) * 1000)
        return frames

    def share_of_a_core(self, seconds: float) -> float:
        """In per cent, over all threads."""
        def used() -> int:
            return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{self.id}/task").glob("*/schedstat"))

        before, start = used(), time.perf_counter()
        while time.perf_counter() - start < seconds:
            self.read(0.5)
        return (used() - before) / 1e7 / (time.perf_counter() - start)
