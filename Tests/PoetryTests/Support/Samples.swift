import CoreDomain
import TestSupport

@testable import Poetry

/// Model-written verse under the names of real poets, with the titles that trouble PoetryDB.
enum Samples {
    static let records = [
        PoemDTO(
            title: "Song",
            author: "John Clare",
            lines: ["The hedge is white,", "  the lane is long,", "", "and so good night."]
        ),
        PoemDTO(title: "Song", author: "John Clare", lines: ["Another song"]),
        PoemDTO(
            title: "A Café at Night",
            author: "Emily Brontë",
            lines: ["No one sings", "a song here now"]
        ),
        PoemDTO(
            title: "Lines; or, What?",
            author: "George Gordon, Lord Byron",
            lines: ["Long is the lane"]
        ),
        PoemDTO(
            title: "Lines: or, What!",
            author: "George Gordon, Lord Byron",
            lines: ["Short is the night"]
        ),
        PoemDTO(
            title: "Either/Or [Fragment",
            author: "George Gordon, Lord Byron",
            lines: ["Neither"]
        ),
        PoemDTO(title: " Why? (100%) ", author: "George Gordon, Lord Byron", lines: ["千と千尋"]),
    ]

    static func poems() throws -> [Poem] { try records.map { try $0.entity() } }

    static func library(_ poems: [Poem]? = nil, in folder: TemporaryFolder? = nil) throws
        -> SQLitePoemLibrary
    {
        SQLitePoemLibrary(
            database: try (folder ?? TemporaryFolder()).database(PoetryMigrations.all),
            firstPoems: FakePoems(poems: try poems ?? Self.poems())
        )
    }
}
