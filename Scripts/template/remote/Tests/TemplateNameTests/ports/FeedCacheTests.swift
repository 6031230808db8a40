import TestSupport
import Testing

@testable import TemplateName

/// The contract of the port, which the fake must keep as well as SQLite does.
struct FeedCacheTests {
    enum Adapter: CaseIterable {
        case fake, sqlite

        func makeCache() throws -> any FeedCache {
            switch self {
            case .fake:
                return FakeFeedCache()
            case .sqlite:
                let database = try TemporaryFolder().database(TemplateNameMigrations.all)
                return SQLiteFeedCache(database: database)
            }
        }
    }

    @Test(arguments: Adapter.allCases)
    func keepsOnlyTheLastFeed(adapter: Adapter) async throws {
        let cache = try adapter.makeCache()
        #expect(try await cache.texts().get().isEmpty)

        try await cache.replace(with: ["Moss"]).get()
        try await cache.replace(with: ["Ivy", "Ferns"]).get()

        #expect(try await cache.texts().get() == ["Ivy", "Ferns"])
    }
}
