import CoreDomain

struct ExportBooksUseCase: Sendable {
    let repository: any BooksRepository
    let exporter: any BooksExporter

    /// Returns the books and their document, and also writes that to a new file if a path is given.
    func execute(as format: Archive.Format, to path: String?) async -> Result<
        (Archive, String), AccountsError
    > {
        let archive = await repository.read { books in
            try Archive(
                accounts: books.accounts(),
                transactions: books.transactions(TransactionFilter()).reversed(),
                rules: books.rules(),
                budgets: books.budgets()
            )
        }
        return await .catching {
            try await (archive.get(), exporter.export(archive.get(), as: format, to: path).get())
        }
    }
}
