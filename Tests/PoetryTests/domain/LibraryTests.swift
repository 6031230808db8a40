import CoreDomain
import TestSupport
import Testing

@testable import Poetry

struct LibraryTests {
    let poems: [Poem]

    init() throws {
        poems = try Samples.poems()
    }

    @Test func randomIsFairAcrossPoets() async throws {
        let manyByClare = try (1...99).map { try Samples.poem("\($0)") }
        let onlyBronte = try Samples.cafe.toPoem()
        let reader = try await TestLibrary(.fake, holding: manyByClare + [onlyBronte]).reader

        var drawn: [Poem] = []
        for _ in 1...400 {
            drawn.append(try await reader.randomPoem(matching: PoemFilter()).get())
        }

        let bronteCount = drawn.count { $0 == onlyBronte }
        #expect((120...280).contains(bronteCount))
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func todaysPoemLastsTheDayAndNoneRepeatsUntilAllHaveHadOne(kind: TestLibrary.Kind) async throws
    {
        let library = try await TestLibrary(kind, holding: poems)
        let hour = Duration.seconds(3600)

        var chosen: [PoemID] = []
        for _ in 0..<poems.count * 2 {
            let poem = try await library.chooseTodaysPoem.execute().get()
            library.clock.advance(by: hour)
            #expect(await library.chooseTodaysPoem.execute() == .success(poem))
            library.clock.advance(by: hour * 23)
            chosen.append(poem.id)
        }

        let firstRound = chosen.prefix(poems.count)
        #expect(Set(firstRound).count == poems.count)
        #expect(chosen.suffix(poems.count) == firstRound)
    }

    @Test func aPoetCanBeNamedInPart() async throws {
        let namesakes = [
            try Samples.poem("A", by: "Anne Brontë"), try Samples.poem("B", by: "Clare"),
        ]
        let finder = try await TestLibrary(.fake, holding: poems + namesakes).poetFinder

        #expect(try await finder.poets(named: "BRONTE em") == [Samples.bronte])
        #expect(try await finder.poets(named: "bronte") == ["Anne Brontë", Samples.bronte])
        #expect(try await finder.poets(named: "clare") == ["Clare"])
        await #expect(throws: PoetryError.unknownPoet("Homer")) {
            try await finder.poets(named: "Homer")
        }
    }

    @Test func theStartOfAnIDWillDo() async throws {
        let twins = ["abcd1", "abcd2"].map { id in
            Poem(id: PoemID(text: id), title: "T", author: "A", text: id)
        }
        let findPoem = try await TestLibrary(.sqlite, holding: poems + twins).findPoem

        #expect(
            await findPoem.execute(poems[0].id.text.prefix(4).uppercased()) == .success(poems[0])
        )
        #expect(await findPoem.execute("") == .failure(.unknownPoem("")))
        #expect(await findPoem.execute("abcd") == .failure(.ambiguousID("abcd")))
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func aNewLibraryIsFilledOnceAndRemovedPoemsStayAway(kind: TestLibrary.Kind) async throws {
        var library = try await TestLibrary(kind)
        library.firstPoems = poems

        for poem in poems {
            #expect(await library.removePoems.execute([poem.id.text]) == .success([poem]))
        }

        let found = await library.searchPoems.execute(
            SearchQuery("song"),
            in: .wholeLibrary,
            page: PageRequest(size: nil)
        )
        #expect(try found.get().page.items.isEmpty)
        #expect(await library.listPoets.execute() == .success([]))
        #expect(await library.chooseTodaysPoem.execute() == .failure(.emptyLibrary))
    }
}
