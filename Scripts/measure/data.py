"""Seeded files of made-up transactions, poems and films."""
import datetime
import itertools
import json
import random

SYLLABLES = "ba ca de fi go ha ji ka lo ma ne or pa qui ra st ti un ve wo an el the ri son".split()
SHOPS = "grocer bakery fuel pharmacy cinema railway books hardware cafe telecom".split()


class Words:
    """Made-up words, a few of them common and most of them rare, as in a real language."""

    def __init__(self) -> None:
        self.random = random.Random(1)
        self.all = ["the", "of", "love", "night", "star", "house"]
        self.all += ["".join(self.random.choices(SYLLABLES, k=self.random.randint(2, 4))) for _ in range(50_000)]
        self.weights = list(itertools.accumulate(1 / rank for rank in range(1, len(self.all) + 1)))

    def take(self, fewest: int, most: int) -> str:
        return " ".join(self.random.choices(self.all, cum_weights=self.weights, k=self.random.randint(fewest, most)))


def statement(path: str, count: int) -> None:
    """Ten years of one account, up to today."""
    numbers, first = random.Random(2), datetime.date.today() - datetime.timedelta(days=3650)
    with open(path, "w") as file:
        file.write("Date,Description,Amount\n")
        for row in range(count):
            day = first + datetime.timedelta(days=row * 3650 // count)
            cents = 150_000 if row % 30 == 0 else -numbers.randint(100, 9999)
            file.write(f"{day},{numbers.choice(SHOPS).upper()} {numbers.randint(1, 500)} HIGH STREET,{cents / 100:.2f}\n")


def poems(path: str, fortunes: str, count: int) -> None:
    words = Words()
    with open(path, "w") as file, open(fortunes, "w") as jar:
        for number in range(count):
            lines = [words.take(5, 9) for _ in range(words.random.randint(8, 60))]
            print(json.dumps({"title": words.take(1, 4), "author": f"Poet {number % 130}", "lines": lines}), file=file)
            print(*lines, "%", sep="\n", file=jar)


def films(basics: str, ratings: str, titles: str, count: int) -> None:
    """IMDb's two files, and the same titles one to a line."""
    words = Words()
    with open(basics, "w") as file, open(ratings, "w") as votes, open(titles, "w") as names:
        header = "tconst titleType primaryTitle originalTitle isAdult startYear endYear runtimeMinutes genres"
        print(*header.split(), sep="\t", file=file)
        print("tconst", "averageRating", "numVotes", sep="\t", file=votes)
        for number in range(count):
            key, title, year = f"tt{40_000_000 + number}", words.take(1, 5).title(), words.random.randint(1920, 2025)
            print(key, "movie", title, title, 0, year, "\\N", 100, "Drama", sep="\t", file=file)
            print(key, 6.5, int(words.random.paretovariate(1) * 5), sep="\t", file=votes)
            print(f"{title} ({year})", file=names)
