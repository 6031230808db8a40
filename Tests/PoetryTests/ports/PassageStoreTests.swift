import CoreDomain
import TestSupport
import Testing

@testable import Poetry

/// The contract of `PassageStore`.
struct PassageStoreTests {
    let song: Poem
    let draft: PassageDraft

    init() throws {
        song = try Samples.song.toPoem()
        draft = try PassageDraft(poem: song, lineNumbers: 2...3, note: "Evening")
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func listsTheNewestFirst(kind: TestLibrary.Kind) async throws {
        let store = try await TestLibrary(kind, holding: [song]).passages

        let older = try await store.add(draft).get()
        let newer = try await store.add(draft).get()

        #expect(older.lines == ["  the lane is long,", "", "and so good night."])
        #expect(await store.passages() == .success([newer, older]))
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func storesOnlyASavedNote(kind: TestLibrary.Kind) async throws {
        let store = try await TestLibrary(kind, holding: [song]).passages
        let passage = try await store.add(draft).get()
        let editNote = EditNoteUseCase(passages: store)

        _ = try await editNote.execute(passage.id, note: "Dusk").get()
        _ = try await editNote.execute(passage.id, note: "Stale", seen: passage).get()

        #expect(try await store.passages().get().map(\.note) == ["Dusk"])
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func removesAllOrNone(kind: TestLibrary.Kind) async throws {
        let store = try await TestLibrary(kind, holding: [song]).passages
        let passage = try await store.add(draft).get()

        #expect(await store.remove([passage.id, 99]) == .failure(.unknownPassage(99)))
        #expect(await store.remove([passage.id]) == .success([passage]))
        #expect(await store.passages() == .success([]))
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func passagesGoWithTheirPoem(kind: TestLibrary.Kind) async throws {
        let library = try await TestLibrary(kind, holding: [song])
        _ = try await library.passages.add(draft).get()

        try await library.store.remove([song.listing]).get()

        #expect(await library.passages.passages() == .success([]))
        #expect(await library.passages.add(draft) == .failure(.unknownPoem(song.id.text)))
    }
}
