import CoreDatabase

enum TemplateNameMigrations {
    /// A released migration is never edited: add another at the end.
    static let all = [
        Migration(
            "create-entries",
            """
            CREATE TABLE entries (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, added TEXT NOT NULL) STRICT;
            """
        ),
        Migration(
            "create-feed",
            "CREATE TABLE feed (id INTEGER PRIMARY KEY, text TEXT NOT NULL) STRICT;"
        ),
    ]
}
