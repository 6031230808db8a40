import CoreDatabase
import CoreDomain
import CoreNetwork

/// Asks the server first and keeps its answer, which then serves while the server does not.
struct CachedFeedRepository: FeedRepository {
    /// `nil` when no server is configured.
    let client: APIClient?
    let database: Database

    func feed() async -> Result<Feed, TemplateNameError> {
        switch await client?.send(.feed) {
        case .success(let entries): await store(entries.map(\.text))
        case .failure(let error): await stored(because: error.fault(service: "The feed's server"))
        case nil:
            await stored(
                because: Fault(
                    "No server is set.",
                    remedy: "`satchel template-name --help` says how."
                )
            )
        }
    }

    private func store(_ texts: [String]) async -> Result<Feed, TemplateNameError> {
        await database.write { connection in
            try connection.execute("DELETE FROM feed")
            for text in texts { try connection.execute("INSERT INTO feed (text) VALUES (\(text))") }
            return Feed(texts: texts)
        }
    }

    private func stored(because fault: Fault) async -> Result<Feed, TemplateNameError> {
        await database.read { connection in
            let texts: [String] = try connection.values("SELECT text FROM feed ORDER BY id")
            guard !texts.isEmpty else { throw fault }
            return Feed(texts: texts, staleBecause: fault)
        }
    }
}
