import CoreDomain
import CorePresentation
import TestSupport
import Testing

@testable import Poetry

@MainActor
struct ImportReviewReducerTests {
    let request = ImportRequest(paths: ["poems"])

    @Test func goesStraightOnWhenNoBookWasSplit() async throws {
        let poems = [try Samples.song.toPoem()]

        let store = try await openStore(finding: poems)

        #expect(store.routes == [.add(PoemBatch(poems: poems), request)])
    }

    @Test func stopsForABookAndPassesTheCorrectionsOn() async throws {
        let batch = PoemBatch(poems: try bookPoems())
        let store = try await openStore(finding: batch.poems)
        var corrected = request
        corrected.corrections.skipped = [1]

        store.send(.skipTapped) { state in
            state.request = corrected
            state.poems = ListState(FoundPoem.all(in: batch, corrections: corrected.corrections))
        }
        store.send(.importTapped)

        #expect(store.routes == [.add(batch, corrected)])
    }

    @Test func staysOpenWhenTheFirstPoemWasJoined() async throws {
        let batch = PoemBatch(poems: try bookPoems())
        let store = try await openStore(finding: batch.poems)

        store.send(.joinTapped) { state in
            state.request.corrections.joined = [1]
            state.poems = ListState(
                FoundPoem.all(in: batch, corrections: state.request.corrections)
            )
        }
        store.send(.importTapped)

        #expect(store.notices == [PoetryError.nothingToJoin(number: 1).message])
        #expect(!store.wentBack)
    }

    private func bookPoems() throws -> [Poem] {
        [try Samples.song.toPoem().inBook(at: 1), try Samples.cafe.toPoem().inBook(at: 2)]
    }

    private func openStore(finding poems: [Poem]) async throws -> TestStore<ImportReviewReducer> {
        let library = try await TestLibrary(.fake)
        let files = FakePoemFiles()
        _ = try await files.write(poems, as: .text, to: "poems").get()
        let previewImport = PreviewImportUseCase(
            files: files,
            knownPoems: library.knownPoems,
            seeder: library.seeder
        )
        let state = ImportReviewReducer.State(request: request, alwaysStops: false)
        let store = TestStore(ImportReviewReducer(previewImport: previewImport), state: state)

        let batch = PoemBatch(poems: poems)
        store.refresh()
        try await store.receive { state in
            state.preview = ImportPreview(found: batch, result: ImportResult(imported: poems.count))
            state.poems = ListState(FoundPoem.all(in: batch, corrections: SplitCorrections()))
        }
        return store
    }
}
