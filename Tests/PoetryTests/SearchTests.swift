import CoreDomain
import TestSupport
import Testing

@testable import Poetry

struct SearchTests {
    let search: SearchPoemsUseCase

    init() throws { search = SearchPoemsUseCase(library: try Samples.library()) }

    /// Each excerpt, with its matches in brackets.
    func excerpts(_ typed: String, in scope: Scope = Scope(), limit: Int? = nil) async throws
        -> [String]
    {
        try await search.execute(typed, in: scope, PageRequest(size: limit)).get().items.map {
            listing in
            listing.excerpt?.parts.map { $0.isMatch ? "[\($0.text)]" : $0.text }.joined() ?? ""
        }
    }

    @Test(arguments: [
        ("HEDG", ["The [hedge] is white,"]),
        ("\"hedg\"", []),
        ("cafe bronte", ["No one sings"]),
        ("song", ["The hedge is white,", "Another [song]", "a [song] here now"]),
        ("\"long and so\"", ["the lane is [long], / [and] [so] good night."]),
        ("“is long”", ["the lane [is] [long],"]),
        ("long is", ["[Long] [is] the lane", "the lane [is] [long],"]),
        ("clare night", ["and so good [night]."]),
        ("尋", ["千と千[尋]"]),
    ])
    func findsAndMarksTheLine(typed: String, expected: [String]) async throws {
        #expect(try await excerpts(typed) == expected)
    }

    @Test func keepsToTheScopeAndTheLimit() async throws {
        #expect(try await excerpts("lane", in: Scope(poet: "byron")) == ["Long is the [lane]"])
        #expect(try await excerpts("song", limit: 2).count == 2)
        #expect(
            try await search.execute("good", in: Scope(), PageRequest(size: nil)).get().items.first?
                .excerpt?.line == 3
        )
    }

    @Test func anExactTitleComesFirst() async throws {
        let poems = try ["Night Song", "Night Falls", "Night"].map {
            try Poem(title: $0, author: "A", lines: ["b"])
        }
        let found = await SearchPoemsUseCase(library: try Samples.library(poems)).execute(
            "night",
            in: Scope(),
            PageRequest(size: 1)
        )
        #expect(try found.get().items.map(\.title) == ["Night"])
    }

    @Test func anyTextIsASafeQuery() async {
        var random = SeededGenerator(seed: 5)
        let pieces = [
            "\"", "'", "*", "^", "-", ":", "(", ")", " ", "AND", "NEAR", "title:", "song", "é",
            "\0", "\\", "😀",
        ]
        for _ in 0..<300 {
            let typed = random.text(from: pieces, upTo: 8)
            #expect(
                await search.execute(typed, in: Scope(), PageRequest(size: 5)).failure == nil,
                "\(typed)"
            )
        }
    }
}
