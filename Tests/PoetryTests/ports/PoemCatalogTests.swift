import Testing

@testable import Poetry

/// The contract of `PoemCatalog`.
struct PoemCatalogTests {
    let poems: [Poem]

    init() throws {
        poems = [
            try Samples.poem("“Night”"),
            try Samples.poem("dusk").asFavorite,
            try Samples.poem("Sky", by: "e. e. cummings").asFavorite,
        ]
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func countsEachPoetsPoemsInOrderOfName(kind: TestLibrary.Kind) async throws {
        let catalog = try await TestLibrary(kind, holding: poems).catalog

        let poets = try await catalog.poets().get()

        #expect(poets.map(\.name) == ["e. e. cummings", Samples.clare])
        #expect(poets.map(\.poemCount) == [1, 2])
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func listsInOrderOfPoetAndTitle(kind: TestLibrary.Kind) async throws {
        let catalog = try await TestLibrary(kind, holding: poems).catalog

        let listings = try await catalog.listings(in: .wholeLibrary).get()

        #expect(listings.map(\.title) == ["Sky", "dusk", "“Night”"])
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func keepsToTheSubset(kind: TestLibrary.Kind) async throws {
        let catalog = try await TestLibrary(kind, holding: poems).catalog

        let listings = await catalog.listings(
            in: PoemSubset(poets: [Samples.clare], favoritesOnly: true)
        )

        #expect(listings == .success([poems[1].listing]))
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func listsABookInItsOwnOrder(kind: TestLibrary.Kind) async throws {
        let stored = [poems[1].inBook(at: 2), poems[0].inBook(at: 1), poems[2]]
        let catalog = try await TestLibrary(kind, holding: stored).catalog

        let listings = try await catalog.listings(in: PoemSubset(book: Samples.book)).get()

        #expect(listings.map(\.title) == ["“Night”", "dusk"])
        #expect(await catalog.books() == .success([BookListing(book: Samples.book, poemCount: 2)]))
    }
}
