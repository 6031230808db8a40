import CoreDomain
import TestSupport
import Testing

@testable import Poetry

struct ImportTests {
    let folder: TemporaryFolder
    let library: SQLitePoemLibrary

    init() throws {
        folder = try TemporaryFolder()
        library = try Samples.library([])
    }

    func run(_ request: ImportRequest) async -> Result<ImportOutcome, PoetryError> {
        await ImportPoemsUseCase(source: { FilePoems(request: $0) }, library: library).execute(
            request
        ) { _ in }
    }

    @Test func aBadRecordIsReportedAndTheRestGoInOnce() async throws {
        let path = try folder.write(
            "poems.json",
            #"[{"title": "A", "author": "B", "lines": ["c"], "linecount": 1}, {"title": "A"}, {"author": "B", "lines": [" "]}]"#
        )
        let outcome = try await run(ImportRequest(paths: [path])).get()
        #expect(outcome.imported == 1)
        #expect(
            outcome.skipped == [
                .unreadable("\(path), record 2", reason: "`lines` is missing."),
                .flawed("\(path), record 3", .noText),
            ]
        )
        let again = try await run(ImportRequest(paths: [path])).get()
        #expect([again.imported, again.duplicates] == [0, 1])
    }

    @Test func aFolderSkipsWhatANamedFileIsRefusedFor() async throws {
        let good = try folder.write("a/good.txt", "Dusk\nby John Clare\n\nA line")
        let empty = try folder.write("empty.txt", "")
        try folder.write("photo.jpg", "Dusk\nby John Clare\n\nNot a line")
        #expect(await run(ImportRequest(paths: [good, empty])).failure != nil)
        #expect(await library.shelves() == .success([]))
        let outcome = try await run(ImportRequest(paths: [folder.path])).get()
        #expect([outcome.imported, outcome.skipped.count] == [1, 2])
    }

    @Test func asksForAPoetRatherThanGuess() async throws {
        let path = try folder.write(
            "poem.txt",
            "Dusk\n\nBy the old gate the cattle wait\nfor no one"
        )
        #expect(
            await run(ImportRequest(paths: [path]))
                == .failure(.nothingToImport(firstSkipped: .flawed(path, .noAuthor)))
        )
        let poem = try await run(ImportRequest(paths: [path], author: "John Clare")).get().onlyPoem
        #expect(poem?.title == "Dusk" && poem?.lineCount == 2)
    }

    @Test func refusesWhatIsOverALimit() async throws {
        let line = String(repeating: "a", count: Poem.lineByteLimit + 1)
        #expect(throws: Poem.Flaw.lineTooLong) { try Poem(title: "A", author: "B", lines: [line]) }
        #expect(throws: Poem.Flaw.nameTooLong) { try Poem(title: line, author: "B", lines: ["c"]) }
        #expect(throws: Poem.Flaw.tooLong) {
            try Poem(title: "A", author: "B", lines: .init(repeating: line, count: 100))
        }
        #expect(
            await run(ImportRequest(paths: [try folder.write("long.txt", line)], author: "B"))
                .failure != nil
        )
    }

    @Test(arguments: ExportFormat.allCases, [1, 40])
    func anExportReadsBack(format: ExportFormat, count: Int) async throws {
        var random = SeededGenerator(seed: count)
        let pieces = [
            "word", " ", "  ", "\t", "by ", "# ", "*", "_", "\\", "&nbsp;", "1.", "-", "-- Keats",
            "é", "> ", "```",
            "\n\n",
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
        #expect(
            try await FilePoems(request: ImportRequest(paths: [path])).allPoems().get()
                == Harvest(poems: poems)
        )
    }
}
