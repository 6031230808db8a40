import Foundation
import TestSupport
import Testing

@testable import Accounts

struct BooksExporterTests {
    enum Adapter: CaseIterable { case fake, file }

    let folder: TemporaryFolder
    let fake = FakeBooksExporter()

    init() throws {
        folder = try TemporaryFolder()
    }

    @Test(arguments: Adapter.allCases, Archive.Format.allCases)
    func writesTheDocumentThatItReturns(adapter: Adapter, format: Archive.Format) async throws {
        let path = folder.path("books")
        let archive = try archive(payee: "Deli")

        let unwritten = try await exporter(adapter).export(archive, as: format, to: nil).get()
        let written = try await exporter(adapter).export(archive, as: format, to: path).get()

        #expect(written.contains("Deli"))
        #expect(written == unwritten)
        #expect(try await contents(at: path, adapter) == written)
    }

    @Test(arguments: Adapter.allCases)
    func neverReplacesAFile(adapter: Adapter) async throws {
        let path = folder.path("books")
        let exporter = exporter(adapter)
        let first = try await exporter.export(archive(payee: "Deli"), as: .csv, to: path).get()

        let second = try await exporter.export(archive(payee: "Bus"), as: .csv, to: path)

        #expect(second.failure != nil)
        #expect(try await contents(at: path, adapter) == first)
    }

    private func exporter(_ adapter: Adapter) -> any BooksExporter {
        switch adapter {
        case .fake: fake
        case .file: FileBooksExporter()
        }
    }

    private func contents(at path: String, _ adapter: Adapter) async throws -> String? {
        switch adapter {
        case .fake: await fake.files[path]
        case .file: try String(contentsOfFile: path, encoding: .utf8)
        }
    }

    private func archive(payee: String) throws -> Archive {
        let date = try day("2026-03-14")
        let bank = Account(
            id: 1,
            name: "Bank",
            kind: .checking,
            opening: dollars(0),
            openedOn: date
        )
        let purchase = Transaction(in: bank, date: date, amount: dollars(-500), payee: payee)
        return Archive(accounts: [bank], transactions: [purchase], rules: [], budgets: [])
    }
}
