import CoreDatabase

/// The schema of the database. A released migration never changes, so add a new one instead.
enum TemplateNameMigrations {
    static let all = [
        Migration(
            "create-template-items",
            """
            CREATE TABLE template_items (
                id INTEGER PRIMARY KEY AUTOINCREMENT,
                text TEXT NOT NULL,
                note TEXT NOT NULL,
                added TEXT NOT NULL
            ) STRICT;
            """
        ),
        .undoLog,
        // #if REMOTE
        Migration(
            "cache-the-feed",
            "CREATE TABLE feed_cache (id INTEGER PRIMARY KEY, text TEXT NOT NULL) STRICT;"
        ),
        // #endif
    ]
}
