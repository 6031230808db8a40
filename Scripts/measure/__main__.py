"""The measurements of Scripts/benchmark. It runs in an empty folder, with satchel and its peers on the PATH."""
import argparse
import datetime
import os
import shutil
import statistics
import subprocess
import time

import data
import growth
from commands import Command, Cost, in_turn
from screens import Screen

DOWN = "\x1b[B"


def satchel(*words: str) -> Command:
    return Command(["satchel", *words])


def row(work: str, ours: str, peer: str = "", ratio: str = "") -> None:
    print(f"| {work} | {ours} | {peer} | {ratio} |", flush=True)


def text(cost: Cost) -> str:
    return f"{cost.wall_ms:,.1f} ms, {cost.peak_mb:.0f} MB"


def compare(work: str, rounds: int, ours: Command, name: str, peer: Command) -> None:
    mine, theirs = in_turn(rounds, ours, peer)
    ratio = mine.wall_ms / theirs.wall_ms
    verdict = f"{ratio:.2f} times" if ratio > 0.7 else f"{1 / ratio:.1f} times faster"
    row(work, text(mine), f"{name}: {text(theirs)}", verdict)


def keys(work: str, feature: str, opening: list[str], pressed: list[str]) -> None:
    """Each key counts with its median over three runs, so that the worst is the program's and not the machine's."""
    def run() -> list[list[float]]:
        with Screen("satchel", feature) as screen:
            for key in ["", *opening]:
                screen.press(key, quiet=1)
            return [screen.press(key) for key in pressed]

    def to_frame(which: int) -> str:
        times = [statistics.median(frames[which] for frames in key) for key in runs if all(key)]
        return f"{statistics.median(times):.1f} ms, at worst {max(times):.1f}"

    runs = list(zip(run(), run(), run()))
    row(work, f"its frame: {to_frame(0)}; with all that it loads: {to_frame(-1)}")


def against_fortune(work: str, ours: Command) -> None:
    mine, theirs = in_turn(200, ours, Command(["fortune", os.path.abspath("fortunes")]))
    row(f"{work}, CPU", f"{mine.cpu_ms:.1f} ms, {mine.peak_mb:.0f} MB",
        f"fortune: {theirs.cpu_ms:.1f} ms, {theirs.peak_mb:.0f} MB", f"{mine.cpu_ms / theirs.cpu_ms:.2f} times")


def make_poems(count: int) -> None:
    data.poems("poems.jsonl", "fortunes", count)
    Command(["strfile", "-s", "fortunes"]).run()


def stopwatch(scale: int) -> None:
    make_poems(3000 * scale)
    satchel("stopwatch", "start").run()
    against_fortune("`stopwatch status`", satchel("stopwatch", "status"))
    satchel("stopwatch", "reset").run()


def poetry(scale: int) -> None:
    count = 3000 * scale
    make_poems(count)
    satchel("poetry", "import", "poems.jsonl").run()
    against_fortune(f"`poetry random`, {count:,} poems", satchel("poetry", "random"))
    keys("A key in a list of poems", "poetry", ["/", "l"], [DOWN] * 40)
    keys("A keystroke's poems", "poetry", ["/"], list("the night of love"))
    keys("The same in quotes", "poetry", ["/"], list('"the night of love'))


def accounts(scale: int) -> None:
    count = 100_000 * scale
    data.statement("bank.csv", count)

    def start_afresh() -> None:
        for name in ["peer.sqlite", "data/accounts.sqlite"]:
            if os.path.exists(name):
                os.remove(name)
        satchel("accounts", "open", "Bank", "--currency", "USD").run()
        for shop in data.SHOPS:
            satchel("accounts", "rule", "add", shop, shop.title()).run()

    peer = Command(["sqlite3", "peer.sqlite", ".import --csv bank.csv rows"], before=start_afresh)
    ours = Command(["satchel", "accounts", "import", "bank.csv", "--account", "Bank"], before=start_afresh)
    theirs, mine = in_turn(5, peer, ours)
    row(f"Importing {count:,} rows with ten rules, CPU", f"{mine.cpu_ms:,.0f} ms, {mine.peak_mb:.0f} MB",
        f"`sqlite3 .import`: {theirs.cpu_ms:,.0f} ms, {theirs.peak_mb:.0f} MB",
        f"{mine.cpu_ms / theirs.cpu_ms:.1f} times")

    with open("books.journal", "w") as journal:
        subprocess.run(["satchel", "accounts", "export", "--format", "journal"], stdout=journal, check=True)
    ledger = Command(["ledger", "-f", "books.journal", "balance"])
    compare(f"`accounts list`, {count:,} transactions", 5, satchel("accounts", "list"), "`ledger balance`", ledger)
    year = datetime.date.today().year - 1
    trend = satchel("accounts", "trend", "--from", f"{year}-01", "--to", f"{year}-12")
    register = Command(["ledger", "-f", "books.journal", "register", "expenses", "--monthly", "--period", str(year)])
    compare("A year's `accounts trend`", 5, trend, "`ledger register --monthly`", register)
    for words in [["transactions", "Bank", "--limit", "200"], ["report"]]:
        row(f"`accounts {' '.join(words)}`", text(in_turn(30, satchel("accounts", *words))[0]))
    keys("A key in the register", "accounts", ["\r"], [DOWN] * 20 + ["\x1b[6~"] * 20)


def movies(scale: int) -> None:
    count = 700_000 * scale
    data.films("title.basics.tsv", "title.ratings.tsv", "titles", count)
    loading = satchel("movies", "catalog", "import", "title.basics.tsv", "--ratings", "title.ratings.tsv")
    start, peak = time.perf_counter(), loading.peak_mb()
    row(f"`movies catalog import`, {count:,} films", f"{time.perf_counter() - start:.1f} s, {peak:.0f} MB")
    fzf = Command(["fzf", "--filter", "night house"], stdin="titles")
    compare(f"`movies search`, {count:,} titles", 15, satchel("movies", "search", "night house"), "`fzf --filter`", fzf)
    keys("A key in a list of films", "movies", ["s"], [DOWN] * 40)
    keys("A keystroke's films", "movies", [], list("the night of love"))


def menu(scale: int) -> None:
    with open("small.journal", "w") as journal:
        journal.write("2026-01-15 Shop\n    expenses  $1\n    assets:cash\n\n" * 20)

    def first_frame(expected: bytes, *words: str) -> float:
        with Screen(*words) as screen:
            return screen.until(expected)

    peer = (b"assets", "hledger-ui", "-f", "small.journal")
    rounds = [(first_frame(b"doctor", "satchel"), first_frame(*peer)) for _ in range(15)]
    mine, theirs = map(statistics.median, zip(*rounds))
    row("The menu's first frame, with all that stored", f"{mine:.1f} ms", f"hledger-ui on 20 entries: {theirs:.1f} ms",
        f"{theirs / mine:.1f} times faster")
    with Screen("satchel") as screen:
        screen.press("", quiet=1)
        row("An idle menu", f"{screen.share_of_a_core(20):.2f}% of a core")
    satchel("stopwatch", "start").run()
    with Screen("satchel", "stopwatch") as screen:
        screen.share_of_a_core(1)
        row("A running stopwatch on screen", f"{screen.share_of_a_core(10):.1f}% of a core")


PARTS = {part.__name__: part for part in [stopwatch, poetry, accounts, movies, menu]}
PARTS["growth"] = lambda scale: growth.measure(scale, row)
parser = argparse.ArgumentParser(prog="Scripts/benchmark")
parser.add_argument("--scale", type=int, default=1, help="multiplies the amount of data")
parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS, help="the parts to run")
options = parser.parse_args()
os.environ["SATCHEL_HOME"] = os.path.abspath("data")
os.environ.pop("TMDB_API_KEY", None)
shutil.rmtree("data", ignore_errors=True)
print("| Work | Satchel | Peer | Ratio |\n|---|---|---|---|")
for name in options.only:
    PARTS[name](options.scale)
