import CoreDomain
import TestSupport
import Testing

@testable import Poetry

struct LibraryTests {
    let poems: [Poem]
    let library: SQLitePoemLibrary
    let find: FindPoemUseCase

    init() throws {
        poems = try Samples.poems()
        library = try Samples.library()
        find = FindPoemUseCase(library: library)
    }

    @Test func identityIncludesTheTextButNotItsSpacingOrCase() throws {
        let respaced = try Poem(
            title: " SONG",
            author: "john  clare",
            lines: ["", "Another", "  song ", ""]
        )
        #expect(respaced.id == poems[1].id && respaced.id != poems[0].id)
        #expect(
            try PoemDTO(
                title: "A Cafe\u{301} at Night",
                author: "Emily Brontë",
                lines: poems[2].lines
            ).entity()
                == poems[2]
        )
    }

    @Test func controlCodesNeverEnterAPoem() throws {
        let poem = try Poem(title: "A\u{1B}[2J\nB", author: "C\u{7}", lines: ["one\u{9B}\r\n\ttwo"])
        #expect([poem.title, poem.author, poem.text] == ["A[2J B", "C", "one\n\ttwo"])
    }

    @Test func randomIsFairAcrossPoets() async throws {
        let many = try (1...99).map {
            try Poem(title: "\($0)", author: "John Clare", lines: ["A line"])
        }
        let reader = PoetryReader(poems: FakePoems(poems: many + [poems[2]]))
        var rare = 0
        for _ in 1...400 where try await reader.randomPoem(by: nil, maxLines: nil).get() == poems[2]
        { rare += 1 }
        #expect((120...280).contains(rare))
    }

    @Test func todaysPoemLastsTheDayAndNoneRepeatsUntilAllHaveHadOne() async throws {
        let clock = ManualClock()
        let today = ReadTodaysPoemUseCase(library: library, time: clock)
        var seen: [PoemID] = []
        for _ in 0..<poems.count * 2 {
            let poem = try await today.execute().get()
            clock.advance(by: .seconds(3600))
            #expect(await today.execute() == .success(poem))
            clock.advance(by: .seconds(23 * 3600))
            seen.append(poem.id)
        }
        #expect(
            Set(seen.prefix(poems.count)).count == poems.count
                && Set(seen.suffix(poems.count)).count == poems.count
        )
    }

    @Test func theStartOfAnIDWillDo() async throws {
        #expect(await find.execute(poems[0].id.text.prefix(4).uppercased()) == .success(poems[0]))
        #expect(await find.execute("") == .failure(.unknownPoem("")))
        let twins = ["abcd1", "abcd2"].map {
            Poem(id: PoemID(text: $0), title: "T", author: "A", text: $0)
        }
        _ = await library.add(twins) { _ in }
        #expect(await find.execute("abcd") == .failure(.ambiguousID("abcd")))
    }

    @Test func aFavouriteSurvivesAnotherImport() async throws {
        _ = try await SetFavoriteUseCase(find: find, library: library).execute(
            poems[2].id.text,
            to: true
        ).get()
        #expect(await library.add(poems) { _ in } == .success(0))
        #expect(try await library.list(Scope(favoritesOnly: true)).get().map(\.id) == [poems[2].id])
    }

    @Test func removedPoemsStayAway() async throws {
        for poem in poems {
            _ = try await RemovePoemUseCase(find: find, library: library).execute(poem.id.text)
                .get()
        }
        #expect(await library.shelves() == .success([]))
        #expect(
            await library.search(SearchQuery("song"), in: Scope(), PageRequest(size: nil)).map(
                \.items
            ) == .success([])
        )
        #expect(
            await ReadTodaysPoemUseCase(library: library, time: ManualClock()).execute()
                == .failure(.emptyLibrary)
        )
    }
}
