import TestSupport
import Testing

@testable import Poetry

/// The contract of `PoemStore`.
struct PoemStoreTests {
    let song: Poem

    init() throws {
        song = try Samples.song.toPoem()
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func isNewOnlyUntilItsFirstPoem(kind: TestLibrary.Kind) async throws {
        let library = try await TestLibrary(kind)
        #expect(await library.store.isNew() == .success(true))

        try await library.add([song])
        try await library.store.remove([song.listing]).get()

        #expect(await library.store.isNew() == .success(false))
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func addsEachPoemOnce(kind: TestLibrary.Kind) async throws {
        let library = try await TestLibrary(kind, holding: [song])
        let cafe = try Samples.cafe.toPoem()

        let newCount = try await library.add([song, cafe, cafe])

        #expect(newCount == 1)
        #expect(
            await library.store.poems(withIDPrefix: String(cafe.id.text.prefix(4)))
                == .success([cafe])
        )
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func aDuplicateAddsAFavouriteMarkButNeverTakesOne(kind: TestLibrary.Kind) async throws {
        let library = try await TestLibrary(kind, holding: [song])

        #expect(try await library.add([song.asFavorite]) == 0)
        #expect(try await library.add([song]) == 0)

        #expect(
            await library.store.poems(withIDPrefix: song.id.text) == .success([song.asFavorite])
        )
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func takesAFavouriteMarkBack(kind: TestLibrary.Kind) async throws {
        let store = try await TestLibrary(kind, holding: [song.asFavorite]).store

        try await store.setFavorite([song.listing], to: false).get()

        #expect(await store.poems(withIDPrefix: song.id.text) == .success([song]))
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func refusesToChangeAPoemThatIsGone(kind: TestLibrary.Kind) async throws {
        let store = try await TestLibrary(kind, holding: [song]).store

        try await store.remove([song.listing]).get()

        #expect(
            await store.setFavorite([song.listing], to: true).failure == .unknownPoem(song.id.text)
        )
        #expect(await store.remove([song.listing]).failure == .unknownPoem(song.id.text))
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func changesAllThePoemsOrNone(kind: TestLibrary.Kind) async throws {
        let store = try await TestLibrary(kind, holding: [song]).store
        let absent = try Samples.cafe.toPoem()

        let result = await store.remove([song.listing, absent.listing])

        #expect(result.failure == .unknownPoem(absent.id.text))
        #expect(await store.poems(withIDPrefix: song.id.text) == .success([song]))
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func aDuplicateGivesAPoemItsFirstBookOnly(kind: TestLibrary.Kind) async throws {
        let library = try await TestLibrary(kind, holding: [song])
        let anthology = Book(title: "Songs", author: "Various")

        try await library.add([song.inBook(at: 2), song.inBook(anthology, at: 9)])

        #expect(
            await library.store.poems(withIDPrefix: song.id.text) == .success([song.inBook(at: 2)])
        )
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func aRenamedPoemKeepsItsIDAndIsKnownUnderBothTitles(kind: TestLibrary.Kind) async throws {
        let library = try await TestLibrary(kind, holding: [song])
        let renamed = try song.corrected(by: PoemCorrection(title: "Hedge"))
        let exported = try PoemDTO(renamed).toPoem()

        _ = try await library.store.rename(song.id) { _ in .saved(renamed) }.get()

        #expect(await library.store.poems(withIDPrefix: song.id.text) == .success([renamed]))
        #expect(try await library.add([song, exported]) == 0)
    }
}
