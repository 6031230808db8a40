import TestSupport
import Testing

@testable import Accounts

struct ForeignBooksSourceTests {
    @Test(arguments: [true, false])
    func opensAnExportAndRefusesAMissingOne(isFake: Bool) async throws {
        let folder = try TemporaryFolder()
        let path = try folder.write("books.csv", bytes: ForeignTexts.ynab.utf8)
        let source: any ForeignBooksSource =
            isFake
            ? FakeForeignBooksSource(textsByPath: [path: ForeignTexts.ynab])
            : FileForeignBooksSource()

        let books = try await source.open(path).get().read(.standard, StatementAnswers())

        #expect(books.accounts.map(\.name) == ["Bank", "Visa"])
        await #expect(throws: AccountsError.self) { try await source.open(path + "2").get() }
    }
}
