"""The work of Movies."""

import datetime
import json
from collections.abc import Iterator

import data
from growth.measuring import Figure, pressing, reading, writing

GENRES = ["Drama", "Comedy", "Crime", "Horror", "Western"]
DAYS_OF_DIARY = 7300
FILMS_PER_DIRECTOR = 5


def diary(count: int) -> Iterator[Figure]:
    words = data.Words()
    first_day = datetime.date.today() - datetime.timedelta(days=DAYS_OF_DIARY)
    with open("diary.csv", "w") as file:
        print("Name,Year,Rating,Watched Date", file=file)
        for index in range(count):
            title = words.take(2, 4).title()
            year = words.random.randint(1920, 2005)
            rating = words.random.randint(1, 10) / 2
            day = first_day + datetime.timedelta(days=index * DAYS_OF_DIARY // count)
            print(title, year, rating, day, sep=",", file=file)

    yield writing("Importing a diary", "movies", "import", "diary.csv")
    yield reading("`diary`", "movies", "diary")
    yield reading("`stats`", "movies", "stats")
    yield pressing("Opening your films", "movies", "\t")


def catalogue(count: int) -> Iterator[Figure]:
    words = data.Words()
    directors = [words.take(2, 2).title() for _ in range(count // FILMS_PER_DIRECTOR)]
    films = [
        {
            "title": words.take(1, 5).title(),
            "year": words.random.randint(1920, 2025),
            "runtime": words.random.randint(70, 180),
            "directors": [words.random.choice(directors)],
            "genres": [words.random.choice(GENRES)],
        }
        for _ in range(count)
    ]
    with open("films.json", "w") as file:
        json.dump(films, file)

    yield writing("Importing a JSON catalogue", "movies", "catalog", "import", "films.json")
    short_comedies = ["--genre", "comedy", "--max-minutes", "100", "--limit", "50"]
    yield reading("`browse` for short comedies", "movies", "browse", *short_comedies)
