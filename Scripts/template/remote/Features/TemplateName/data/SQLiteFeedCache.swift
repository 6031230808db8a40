import CoreDatabase

/// Keeps the feed in SQLite. It is no work of the user's, so its writes make no undo step.
struct SQLiteFeedCache: FeedCache {
    let database: Database

    func texts() async -> Result<[String], TemplateNameError> {
        await database.read { connection in
            try connection.values("SELECT text FROM feed_cache ORDER BY id")
        }
    }

    func replace(with texts: [String]) async -> Result<Void, TemplateNameError> {
        await database.write { connection in
            try connection.execute("DELETE FROM feed_cache")
            for text in texts {
                try connection.execute("INSERT INTO feed_cache (text) VALUES (\(text))")
            }
        }
    }
}
