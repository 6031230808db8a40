import CoreDatabase

/// The schema of Poetry's database.
enum PoetryMigrations {
    /// `last_day` is when a poem was last the poem of the day. The two search tables hold folded
    /// text under the poem's `number`. `headings` is a table of its own, so that a match in a title
    /// is found without going through the matches in every line.
    static let all = [
        Migration(
            "create-poems",
            """
            CREATE TABLE poems (
                number INTEGER PRIMARY KEY AUTOINCREMENT,
                id TEXT NOT NULL UNIQUE,
                title TEXT NOT NULL,
                author TEXT NOT NULL,
                line_count INTEGER NOT NULL,
                is_favorite INTEGER NOT NULL,
                last_day TEXT,
                text TEXT NOT NULL
            ) STRICT;
            CREATE INDEX poems_by_author ON poems (author, line_count);
            CREATE INDEX poems_by_day ON poems (last_day);
            CREATE INDEX favorites ON poems (number) WHERE is_favorite;
            CREATE VIRTUAL TABLE headings USING fts5 (title, author, tokenize = 'ascii', prefix = '1 2');
            CREATE VIRTUAL TABLE texts USING fts5 (title, author, lines, tokenize = 'ascii', prefix = '1 2 3 4');
            CREATE TABLE fetched_poets (name TEXT PRIMARY KEY, day TEXT NOT NULL) STRICT;
            """
        )
    ]
}
