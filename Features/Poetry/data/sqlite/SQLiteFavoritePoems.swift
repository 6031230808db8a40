import CoreDatabase
import CoreDomain

/// The user's favourites as a source of poems to read.
struct SQLiteFavoritePoems: ObtainPoems {
    let database: Database

    func poets() async -> Result<[String], PoetryError> {
        await database.read { connection in
            try connection.values(
                "SELECT DISTINCT author FROM poems INDEXED BY favorites WHERE is_favorite"
            )
        }
    }

    func poems(
        by poet: String,
        onTitle: @Sendable (ProgressCount) -> Void
    ) async -> Result<PoemBatch, PoetryError> {
        let condition = PoemRows.condition(for: PoemSubset(poets: [poet], favoritesOnly: true))
        return await database.read { connection in
            PoemBatch(poems: try PoemRows.poems(where: condition, in: connection))
        }
    }

    func randomPoem(by poet: String, maxLines: Int?) async -> Result<Poem?, PoetryError> {
        let batch = await poems(by: poet) { _ in }
        return batch.map { $0.randomPoem(maxLines: maxLines) }
    }
}
