import CoreDomain
import TestSupport
import Testing

@testable import Poetry

struct SearchTests {
    let library: TestLibrary

    init() async throws {
        library = try await TestLibrary(.sqlite, holding: Samples.poems())
    }

    @Test func theLastWordMayBeUnfinishedUnlessItIsQuoted() async throws {
        #expect(try await excerpts("HEDG") == ["The [hedge] is white,"])
        #expect(try await excerpts("\"hedg\"") == [])
    }

    @Test func aMatchInTheTitleOrPoetShowsTheFirstLine() async throws {
        #expect(try await excerpts("cafe bronte") == ["No one sings"])
        #expect(
            try await excerpts("song") == [
                "The hedge is white,", "Another [song]", "a [song] here now",
            ]
        )
    }

    @Test func aPhraseMayCrossALineBreak() async throws {
        #expect(
            try await excerpts("\"long and so\"") == [
                "the lane is [long], / [and] [so] good night."
            ]
        )
        #expect(try await excerpts("“is long”") == ["the lane [is] [long],"])
    }

    @Test func wordsMayBeAnywhereButAPhraseComesFirst() async throws {
        #expect(try await excerpts("long is") == ["[Long] [is] the lane", "the lane [is] [long],"])
        #expect(try await excerpts("clare night") == ["and so good [night]."])
    }

    @Test func findsOneCharacterInJapanese() async throws {
        #expect(try await excerpts("尋") == ["千と千[尋]"])
    }

    @Test func keepsToTheScopeAndTheLimit() async throws {
        #expect(try await excerpts("lane", in: PoemScope(poet: "byron")) == ["Long is the [lane]"])
        #expect(try await search("song", limit: 2).count == 2)
    }

    @Test func theLineIndexCountsStanzaBreaks() async throws {
        #expect(try await search("good").first?.excerpt?.lineIndex == 3)
    }

    @Test func anExactTitleComesFirst() async throws {
        try await library.add(["Night Song", "Night Falls", "Night"].map { try Samples.poem($0) })

        #expect(try await search("night", limit: 1).map(\.title) == ["Night"])
    }

    @Test func anyTextIsASafeQuery() async {
        var random = SeededGenerator(seed: 5)
        let pieces = [
            "\"", "'", "*", "^", "-", ":", "(", ")", " ", "AND", "NEAR", "title:", "song", "é",
            "\0", "\\", "😀",
        ]

        for _ in 0..<300 {
            let typed = random.text(from: pieces, upTo: 8)
            await #expect(throws: Never.self, "\(typed)") { try await search(typed, limit: 5) }
        }
    }

    private func search(_ typed: String, in scope: PoemScope = .wholeLibrary, limit: Int? = nil)
        async throws -> [PoemListing]
    {
        let page = PageRequest(size: limit)
        let results = await library.searchPoems.execute(SearchQuery(typed), in: scope, page: page)
        return try results.get().page.items
    }

    /// Returns each excerpt with its matches in brackets.
    private func excerpts(_ typed: String, in scope: PoemScope = .wholeLibrary) async throws
        -> [String]
    {
        try await search(typed, in: scope).compactMap(\.excerpt).map { excerpt in
            excerpt.parts.map { part in part.isMatch ? "[\(part.text)]" : part.text }.joined()
        }
    }
}
