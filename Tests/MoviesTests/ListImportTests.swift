import TestSupport
import Testing

@testable import Movies

/// Lists that come from files, again and again.
struct ListImportTests {
    static let noir = "Title,Year\nZorb,2001\nQuill,1990"

    let world: World

    init() throws {
        world = try World()
    }

    func titles() async throws -> [String] {
        try await world.lists().flatMap(\.movies).map(\.title)
    }

    @Test func aFilmThatWasTakenOffStaysOffUnlessABackupHasIt() async throws {
        try await world.importDiary("Noir.csv", Self.noir, list: .list)
        let backup = try await world.export(.json).text
        let zorb = try await world.find("zorb")
        _ = try await world.movies.arrangeList.remove(zorb, from: "Noir").get()

        let summary = try await world.importDiary("Noir.csv", Self.noir, list: .list)
        #expect(summary.leftOut == zorb)
        #expect(try await titles() == ["Quill"])

        try await world.importDiary("backup.json", backup)
        #expect(try await titles() == ["Quill", "Zorb"])
    }

    @Test func anEmptyListOutlivesAnExport() async throws {
        _ = try await world.diary.change { stores in
            try stores.lists.save(MovieList(name: "Later", description: "Some day."))
        }.get()
        let backup = try await world.export(.json).text
        let other = try World()

        #expect(try await other.importDiary("a.json", backup).gain?.emptyLists == 1)
        #expect(try await other.importDiary("a.json", backup).gain?.emptyLists == 0)
        #expect(try await other.lists() == world.lists())
    }
}
