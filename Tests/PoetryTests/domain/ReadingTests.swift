import CoreDomain
import TestSupport
import Testing

@testable import Poetry

struct ReadingTests {
    let song: Poem
    let cafe: Poem
    let library: TestLibrary

    init() async throws {
        song = try Samples.song.toPoem()
        cafe = try Samples.cafe.toPoem()
        library = try await TestLibrary(.sqlite, holding: Samples.poems())
    }

    @Test func aTitleWillDoForAnID() async {
        #expect(await library.findPoem.execute("a cafe at NIGHT") == .success(cafe))
        #expect(await library.findPoem.execute("cafe at") == .failure(.unknownPoem("cafe at")))
    }

    @Test func aTitleOfTwoPoemsGetsTheirIDs() async throws {
        let message = try #require(await library.findPoem.execute("Song").failure?.message)

        #expect(message.hasPrefix("2 poems are called 'Song'."))
        #expect(message.contains("\n  \(song.id.text)\n"))
    }

    @Test func aRandomFavouriteIsAlwaysAFavourite() async throws {
        let filter = PoemFilter(favoritesOnly: true)
        #expect(await library.reader.randomPoem(matching: filter) == .failure(.noFavorites))

        try await library.add([song.asFavorite])

        for _ in 1...10 {
            #expect(await library.reader.randomPoem(matching: filter) == .success(song.asFavorite))
        }
    }

    @Test func aShortPoemStandsInAllDayForALongOne() async throws {
        let library = try await TestLibrary(.fake, holding: [song, cafe])
        let chooseShortPoem = ChooseShortPoemUseCase(
            chooseTodaysPoem: library.chooseTodaysPoem,
            listPoems: library.listPoems,
            findPoem: library.findPoem,
            time: library.clock
        )

        #expect(await chooseShortPoem.execute(maxLines: 2) == .success(cafe))
        #expect(await chooseShortPoem.execute(maxLines: 4) == .success(song))
        #expect(
            await chooseShortPoem.execute(maxLines: 1) == .failure(.nothingThatShort(maxLines: 1))
        )
    }

    @Test func aSearchIsReadOnBeyondItsFirstPage() async throws {
        let poems = try (1...120).map { try Samples.poem("Wren \($0)") }
        try await library.add(poems)
        let order = ReadingOrder(scope: .wholeLibrary, words: "wren")

        let next = await library.findNeighbor.execute(.next, from: poems[49].id, in: order)
        let previous = await library.findNeighbor.execute(.previous, from: poems[0].id, in: order)

        #expect(try next.get()?.id == poems[50].id)
        #expect(previous == .success(nil))
    }

    @Test func aBookIsFoundByItsTitleOrWithItsPoet() async throws {
        let namesake = Book(title: Samples.book.title, author: Samples.bronte)
        try await library.add([song.inBook(at: 1), cafe.inBook(namesake, at: 1)])
        let findBook = FindBookUseCase(listBooks: library.listBooks, matcher: .folding)

        #expect(await findBook.execute("hedge bronte") == .success(namesake))
        #expect(await findBook.execute("hedge").failure?.message.contains("fits 2 books") == true)
        #expect(await findBook.execute("odes") == .failure(.unknownBook("odes")))
    }

    @Test func aPassageMustLieInItsPoem() {
        #expect(throws: PoetryError.linesOutOfRange(verseCount: 3)) {
            try PassageDraft(poem: song, lineNumbers: 3...4, note: nil)
        }
    }

    @Test func aNoteHasALimit() {
        let note = String(repeating: "a", count: Passage.noteLimit + 1)

        #expect(throws: PoetryError.noteTooLong) {
            try PassageDraft(poem: song, lineNumbers: 1...1, note: note)
        }
    }

    @Test func aCorrectionIsStoppedByOneMadeElsewhere() async throws {
        let id = cafe.id.text
        _ = try await library.correctPoem.execute(id, PoemCorrection(title: "Inn")).get()

        let outcome = await library.correctPoem.execute(
            id,
            PoemCorrection(title: "Bar"),
            seen: cafe
        )

        let stored = try cafe.corrected(by: PoemCorrection(title: "Inn"))
        #expect(outcome == .success(.changedElsewhere(stored)))
    }
}
