"""The work of Poetry."""

from collections.abc import Iterator

import data
from growth.measuring import Figure, writing

STANZAS_PER_POEM = 5
LINES_PER_STANZA = 4


def book(count: int) -> Iterator[Figure]:
    words = data.Words()
    with open("book.txt", "w") as file:
        print("COLLECTED POEMS\n\nby A Poet", file=file)
        for _ in range(count):
            print(f"\n\n\n\n{words.take(2, 4).upper()}\n", file=file)
            for _ in range(STANZAS_PER_POEM):
                lines = [words.take(4, 6).capitalize() for _ in range(LINES_PER_STANZA)]
                print("", *lines, sep="\n", file=file)

    yield writing("Importing a book", "poetry", "import", "book.txt")
