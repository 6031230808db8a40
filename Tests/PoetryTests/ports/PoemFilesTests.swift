import TestSupport
import Testing

@testable import Poetry

/// The contract of `WritePoems` and `ReadPoemFiles`, which must read what the other writes.
struct PoemFilesTests {
    enum Kind: CaseIterable {
        case fake, disk
    }

    let fake = FakePoemFiles()
    let poems: [Poem]
    let path: String

    init() throws {
        poems = try Samples.poems()
        path = try TemporaryFolder().path("poems")
    }

    @Test(arguments: Kind.allCases, ExportFormat.allCases)
    func readsWhatWasWritten(kind: Kind, format: ExportFormat) async throws {
        let document = try await writer(kind).write(poems, as: format, to: path).get()

        let batch = await reader(kind).poems(for: ImportRequest(paths: [path]))

        #expect(document.contains("The hedge is white,"))
        #expect(batch == .success(PoemBatch(poems: poems)))
    }

    @Test(arguments: Kind.allCases)
    func neverReplacesAFile(kind: Kind) async throws {
        _ = try await writer(kind).write(poems, as: .json, to: path).get()

        let second = await writer(kind).write([poems[0]], as: .json, to: path)

        #expect(second.failure != nil)
        #expect(
            await reader(kind).poems(for: ImportRequest(paths: [path]))
                == .success(PoemBatch(poems: poems))
        )
    }

    @Test(arguments: Kind.allCases)
    func refusesAMissingFile(kind: Kind) async {
        let batch = await reader(kind).poems(for: ImportRequest(paths: [path]))

        #expect(batch.failure?.message.contains(path) == true)
    }

    private func writer(_ kind: Kind) -> any WritePoems {
        kind == .fake ? fake : FilePoemWriter()
    }

    private func reader(_ kind: Kind) -> any ReadPoemFiles {
        kind == .fake ? fake : FilePoems()
    }
}
