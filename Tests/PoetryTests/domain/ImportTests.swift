import CoreDomain
import TestSupport
import Testing

@testable import Poetry

struct ImportTests {
    let folder: TemporaryFolder
    let library: TestLibrary

    init() async throws {
        folder = try TemporaryFolder()
        library = try await TestLibrary(.sqlite)
    }

    @Test func aBadRecordIsReportedAndTheRestGoInOnce() async throws {
        let json = """
            [{"title": "A", "author": "B", "lines": ["c"], "linecount": 1},
             {"title": "A"},
             {"author": "B", "lines": [" "]}]
            """
        let path = try folder.write("poems.json", json)

        let first = try await importPoems(from: path).get()
        let second = try await importPoems(from: path).get()

        #expect(first.imported == 1)
        #expect(
            first.skipped == [
                .unreadable("\(path), record 2", reason: "`lines` is missing."),
                .invalid("\(path), record 3", .noText),
            ]
        )
        #expect(second.imported == 0)
        #expect(second.duplicates == 1)
    }

    @Test func aFolderSkipsWhatANamedFileIsRefusedFor() async throws {
        let good = try folder.write("a/good.txt", "Dusk\nby John Clare\n\nA line")
        let empty = try folder.write("empty.txt", "")
        try folder.write("photo.jpg", "Dusk\nby John Clare\n\nNot a line")

        #expect(await importPoems(from: good, empty).failure != nil)
        #expect(await library.catalog.poets() == .success([]))

        let result = try await importPoems(from: folder.path).get()
        #expect(result.imported == 1)
        #expect(result.skipped.count == 2)
    }

    @Test func asksForAPoetRatherThanGuess() async throws {
        let path = try folder.write(
            "poem.txt",
            "Dusk\n\nBy the old gate the cattle wait\nfor no one"
        )

        let withoutPoet = await importPoems(from: path)
        let withPoet = try await importPoems(from: path, author: Samples.clare).get()

        #expect(withoutPoet == .failure(.nothingToImport(firstSkipped: .invalid(path, .noAuthor))))
        #expect(withPoet.onlyPoem?.title == "Dusk")
        #expect(withPoet.onlyPoem?.lineCount == 2)
    }

    @Test func refusesOneTitleForSeveralPoems() async throws {
        let path = try folder.write("fortunes", "One\n%\nTwo")

        let result = await importPoems(from: path, title: "Dusk")

        #expect(result == .failure(.oneTitleForManyPoems(count: 2)))
    }

    @Test func refusesALineThatIsOverTheLimit() async throws {
        let path = try folder.write(
            "long.txt",
            String(repeating: "a", count: Poem.lineByteLimit + 1)
        )

        #expect(await importPoems(from: path, author: "B").failure != nil)
    }

    @Test(arguments: ExportFormat.allCases, [1, 40])
    func anExportReadsBack(format: ExportFormat, count: Int) async throws {
        var random = SeededGenerator(seed: count)
        let pieces = [
            "word", " ", "  ", "\t", "by ", "# ", "*", "_", "\\", "&nbsp;", "1.", "-", "-- Keats",
            "é", "> ", "```", "\n\n",
        ]
        let poems = try (0..<count).map { _ in
            try Poem(
                title: "T" + random.text(from: pieces, upTo: 3),
                author: "e" + random.text(from: pieces, upTo: 3),
                lines: (0..<4).map { _ in random.text(from: pieces, upTo: 5) } + ["end"]
            )
        }
        let path = folder.path("export")

        _ = try await FilePoemWriter().write(poems, as: format, to: path).get()
        let batch = try await FilePoems().poems(for: ImportRequest(paths: [path])).get()

        #expect(batch == PoemBatch(poems: poems))
    }

    private func importPoems(from paths: String..., title: String? = nil, author: String? = nil)
        async -> Result<ImportResult, PoetryError>
    {
        let useCase = ImportPoemsUseCase(
            files: FilePoems(),
            store: library.store,
            seeder: library.seeder
        )
        return await useCase.execute(ImportRequest(paths: paths, title: title, author: author)) {
            _ in
        }
    }
}
