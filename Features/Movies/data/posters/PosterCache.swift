import CoreDatabase
import CoreDomain
import Foundation

/// Holds the posters that TMDB has sent, inside one transaction.
///
/// They are in the database so that `TMDBCache` purges them with all else that is TMDB's.
struct PosterCache {
    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
    }

    func image(named name: String) throws -> Data? {
        let text: String? = try connection.value(
            "SELECT image FROM tmdb_posters WHERE name = \(name)"
        )
        return text.flatMap { Data(base64Encoded: $0) }
    }

    func save(_ image: Data, named name: String, at now: Timestamp) throws {
        let text = image.base64EncodedString()
        try connection.execute(
            """
            REPLACE INTO tmdb_posters (name, fetched_at, size, image)
            VALUES (\(name), \(now), \(text.utf8.count), \(text))
            """
        )
    }

    /// Deletes the oldest posters until the rest take no more than that many bytes.
    func shrink(to limit: Int) throws {
        try connection.execute(
            """
            DELETE FROM tmdb_posters WHERE rowid IN (
                SELECT id FROM (
                    SELECT rowid AS id, sum(size) OVER (ORDER BY fetched_at DESC, rowid DESC) AS total
                    FROM tmdb_posters
                )
                WHERE total > \(limit)
            )
            """
        )
    }
}
