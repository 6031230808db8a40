import TestSupport
import Testing

@testable import Accounts

/// The contract of `StatementSource`, which the fake keeps as the real adapter does.
struct StatementSourceTests {
    enum Adapter: CaseIterable {
        case fake, file
    }

    let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
    }

    /// Opens a statement whose name says nothing of its format.
    private func open(
        _ text: String,
        with adapter: Adapter,
        suffix: String = ""
    ) async throws -> StatementFile {
        let path = try folder.write("statement.txt", text)
        let source: any StatementSource =
            switch adapter {
            case .fake: FakeStatementSource(textsByPath: [path: text])
            case .file: FileStatementSource()
            }
        let files = await OpenStatementUseCase(source: source).execute(all: [path + suffix])
        return try #require(try files.get().first)
    }

    @Test(arguments: Adapter.allCases)
    func tellsTheFormatByTheContent(adapter: Adapter) async throws {
        let ofxText = ofx(OFXRow(day: 1, "-1", "Tea", id: "a"))
        let qifText = "!Type:Bank\nD2026-03-01\nT-1\n^"

        #expect(try await open(ofxText, with: adapter).layout == "ofx")
        #expect(try await open(qifText, with: adapter).layout == "qif")
        #expect(try await open(csv(), with: adapter).layout == "csv date|description|amount")
    }

    @Test(arguments: Adapter.allCases)
    func aFileCanBeReadAgainWithOtherAnswers(adapter: Adapter) async throws {
        let file = try await open(csv("01/03/2026,Tea,-1"), with: adapter)

        let dayFirst = try file.read(in: .standard, answers: .init([.dateOrder(.dmy)]))
        let monthFirst = try file.read(in: .standard, answers: .init([.dateOrder(.mdy)]))

        #expect(dayFirst.dates == ["2026-03-01"])
        #expect(monthFirst.dates == ["2026-01-03"])
    }

    @Test(arguments: Adapter.allCases)
    func refusesTextThatIsNoStatement(adapter: Adapter) async throws {
        await #expect(throws: AccountsError.statement(.noTransactions)) {
            try await open("Dear diary", with: adapter)
        }
    }

    @Test(arguments: Adapter.allCases)
    func opensEveryFileInAFolder(adapter: Adapter) async throws {
        let paths = try ["a.csv", "b.csv"].map { try folder.write($0, csv()) }
        let fake = FakeStatementSource(textsByPath: [paths[0]: csv(), paths[1]: csv()])
        let source: any StatementSource = adapter == .fake ? fake : FileStatementSource()

        let files = try await OpenStatementUseCase(source: source).execute(all: [folder.path]).get()

        #expect(files.map(\.name) == paths)
    }

    @Test(arguments: Adapter.allCases)
    func namesAFileThatIsMissing(adapter: Adapter) async throws {
        let error = await #expect(throws: AccountsError.self) {
            try await open(csv(), with: adapter, suffix: ".old")
        }

        #expect(error?.message.contains("statement.txt.old does not exist.") == true)
    }
}
