import CoreDomain
import Testing

@testable import Poetry

/// The contract of `PoemSearchIndex`.
struct PoemSearchIndexTests {
    /// These match `good night`, from the worst match to the best.
    let poems: [Poem]

    init() throws {
        poems = [
            try Samples.poem("Apart", line: "The night is good"),
            try Samples.poem("Phrase", line: "And so good night"),
            try Samples.poem("A Good Long Night", by: Samples.bronte),
            try Samples.poem("Good Night"),
        ]
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func givesBetterMatchesFirst(kind: TestLibrary.Kind) async throws {
        let results = try await search(kind)

        #expect(results.page.items.map(\.id) == poems.reversed().map(\.id))
        #expect(!results.isPartlyRanked)
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func keepsToTheSubsetAndThePage(kind: TestLibrary.Kind) async throws {
        let results = try await search(kind, in: PoemSubset(poets: [Samples.clare]), pageSize: 2)

        #expect(results.page.items.map(\.title) == ["Good Night", "Phrase"])
        #expect(results.page.hasMore)
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func findsEveryPoemButSaysWhenItRankedOnlySome(kind: TestLibrary.Kind) async throws {
        let overTheLimit = try await search(kind, phraseCandidateLimit: 1)
        let atTheLimit = try await search(kind, phraseCandidateLimit: poems.count)

        #expect(overTheLimit.page.items.suffix(2).map(\.title) == ["Apart", "Phrase"])
        #expect(overTheLimit.isPartlyRanked)
        #expect(!atTheLimit.isPartlyRanked)
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func aQuotedPhraseIsSoughtInEveryPoem(kind: TestLibrary.Kind) async throws {
        let results = try await search(kind, for: "\"good night\"", phraseCandidateLimit: 0)

        #expect(results.page.items.map(\.title) == ["Good Night", "Phrase"])
    }

    private func search(
        _ kind: TestLibrary.Kind,
        for typed: String = "good night",
        in subset: PoemSubset = .wholeLibrary,
        pageSize: Int? = nil,
        phraseCandidateLimit: Int = 100
    ) async throws -> SearchResults {
        let index = try await TestLibrary(kind, holding: poems).index
        let ranking = SearchRanking(
            order: SearchRanking.standard.order,
            phraseCandidateLimit: phraseCandidateLimit
        )
        let page = PageRequest(size: pageSize)
        return try await index.search(SearchQuery(typed), in: subset, ranking: ranking, page: page)
            .get()
    }
}
