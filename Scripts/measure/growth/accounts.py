"""The work of Accounts."""

import datetime
import random
from collections.abc import Iterator
from dataclasses import dataclass

import data
from growth.measuring import Figure, pressing, reading, run, writing

DAYS_OF_HISTORY = 3650
ROWS_PER_SHOP = 100
SCHEDULE_COUNT = 20


@dataclass
class Purchase:
    day: datetime.date
    shop: str
    branch: int
    cents: int

    @property
    def payee(self) -> str:
        return f"{self.shop.upper()} {self.branch}"

    @property
    def category(self) -> str:
        return f"Spending:{self.shop[0].upper()}"


def splits(count: int) -> Iterator[Figure]:
    with open("splits.qif", "w") as file:
        print("!Type:Bank", file=file)
        for row in purchases(count):
            print(f"D{row.day}", f"T{amount(-2 * row.cents)}", f"P{row.payee}", sep="\n", file=file)
            for category in [row.category, "Home"]:
                print(f"S{category}", f"${amount(-row.cents)}", sep="\n", file=file)
            print("^", file=file)

    open_account()
    yield writing("Importing QIF", "accounts", "import", "splits.qif", "--account", "Bank")
    yield reading("Exporting JSON", "accounts", "export", "--format", "json")
    yield writing("Undoing the import", "accounts", "undo")


def many_rules(count: int) -> Iterator[Figure]:
    open_account()
    for shop in shops(count):
        run("accounts", "rule", "add", shop, "Shopping")

    write_statement(count)
    yield writing("Importing CSV", "accounts", "import", "rows.csv", "--account", "Bank")
    yield writing("One more rule", "accounts", "rule", "add", "nowhere", "Travel")


def categorising(count: int) -> Iterator[Figure]:
    """The older half of the rows have their categories, and suggestions learn from those."""
    with open("half.qif", "w") as file:
        print("!Type:Bank", file=file)
        for index, row in enumerate(purchases(count)):
            print(f"D{row.day}", f"T{amount(-row.cents)}", f"P{row.payee}", sep="\n", file=file)
            if index < count // 2:
                print(f"L{row.category}", file=file)
            print("^", file=file)

    open_account()
    run("accounts", "import", "half.qif", "--account", "Bank")
    yield pressing("Opening the screen of uncategorised rows", "accounts", "c")
    yield pressing("Opening the review screen", "accounts", "V")
    yield reading("`suggest`", "accounts", "suggest")


def planning(count: int) -> Iterator[Figure]:
    with open("moving.journal", "w") as file:
        for row in purchases(count):
            print(f"{row.day} {row.payee}", file=file)
            print(f"    expenses:{row.category}  ${amount(row.cents)}", file=file)
            print("    assets:Bank\n", file=file)
    yield writing("`move-in` from a journal", "accounts", "move-in", "moving.journal")

    today = datetime.date.today()
    first_day = today - datetime.timedelta(days=DAYS_OF_HISTORY)
    months = ["--from", f"{first_day:%Y-%m}", "--to", f"{today:%Y-%m}"]
    yield reading("`trend` over ten years", "accounts", "trend", *months)
    yield reading("`schedule find`", "accounts", "schedule", "find")

    year = datetime.timedelta(days=365)
    for shop in shops(count)[:SCHEDULE_COUNT]:
        timing = ["--every", "month", "--start", str(today - year)]
        run("accounts", "schedule", "add", "Bank", "-20", shop, *timing)
    yield reading("`forecast` for a year", "accounts", "forecast", "--to", str(today + year))


def open_account() -> None:
    run("accounts", "open", "Bank", "--currency", "USD")


def write_statement(count: int) -> None:
    with open("rows.csv", "w") as file:
        print("Date,Description,Amount", file=file)
        for row in purchases(count):
            print(row.day, row.payee, amount(-row.cents), sep=",", file=file)


def shops(row_count: int) -> list[str]:
    """Longer books name more shops."""
    names = sorted({word for word in data.Words().all if len(word) > 6})
    return random.Random(3).sample(names, row_count // ROWS_PER_SHOP)


def purchases(count: int) -> Iterator[Purchase]:
    """Ten years of them, up to today."""
    numbers = random.Random(4)
    names = shops(count)
    first_day = datetime.date.today() - datetime.timedelta(days=DAYS_OF_HISTORY)
    for index in range(count):
        yield Purchase(
            day=first_day + datetime.timedelta(days=index * DAYS_OF_HISTORY // count),
            shop=numbers.choice(names),
            branch=numbers.randint(1, 500),
            cents=numbers.randint(100, 9999),
        )


def amount(cents: int) -> str:
    return f"{cents / 100:.2f}"
