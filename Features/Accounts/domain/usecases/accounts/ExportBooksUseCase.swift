import CoreDomain

/// Turns everything in the books into a document that other programs can read.
struct ExportBooksUseCase: Sendable {
    /// The books, and the document that was made of them.
    struct Export: Equatable, Sendable {
        let archive: Archive
        let document: String
    }

    let books: Books
    let exporter: any BooksExporter

    /// If a path is given, the document is also written to a new file there.
    func execute(
        as format: Archive.Format,
        to path: String?
    ) async -> Result<Export, AccountsError> {
        await .catching {
            let archive = try await books.read(\.archiver) { try $0.archive() }.get()
            let document = try await exporter.export(archive, as: format, to: path).get()
            return Export(archive: archive, document: document)
        }
    }
}
