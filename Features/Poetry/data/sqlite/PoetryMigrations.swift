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
        ),
        booksAndPassages,
        .undoLog,
    ]

    /// `corrected_id` is the id that a corrected title or poet would give, by which an export of
    /// the poem is known again. Triggers list in `unindexed_poems` what the search tables have yet
    /// to learn, because only Swift can fold the text.
    private static let booksAndPassages = Migration(
        "add-books-and-passages",
        """
        ALTER TABLE poems ADD COLUMN corrected_id TEXT;
        ALTER TABLE poems ADD COLUMN book_title TEXT;
        ALTER TABLE poems ADD COLUMN book_author TEXT;
        ALTER TABLE poems ADD COLUMN book_position INTEGER;
        CREATE INDEX corrected_poems ON poems (corrected_id) WHERE corrected_id NOTNULL;
        CREATE INDEX poems_by_book ON poems (book_title, book_author) WHERE book_title NOTNULL;

        CREATE TABLE passages (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            poem_id TEXT NOT NULL,
            first_line INTEGER NOT NULL,
            last_line INTEGER NOT NULL,
            line_index INTEGER NOT NULL,
            lines TEXT NOT NULL,
            note TEXT
        ) STRICT;
        CREATE INDEX passages_by_poem ON passages (poem_id);
        CREATE TABLE removals (id INTEGER PRIMARY KEY AUTOINCREMENT, poem_id TEXT NOT NULL) STRICT;
        CREATE TABLE reading_positions (poem_id TEXT PRIMARY KEY, position INTEGER NOT NULL) STRICT;

        CREATE TABLE unindexed_poems (number INTEGER NOT NULL) STRICT;
        CREATE TRIGGER poem_added AFTER INSERT ON poems BEGIN
            INSERT INTO unindexed_poems VALUES (new.number);
        END;
        CREATE TRIGGER poem_renamed AFTER UPDATE OF title, author ON poems BEGIN
            INSERT INTO unindexed_poems VALUES (new.number);
        END;
        CREATE TRIGGER poem_removed AFTER DELETE ON poems BEGIN
            INSERT INTO unindexed_poems VALUES (old.number);
        END;
        """
    )
}
