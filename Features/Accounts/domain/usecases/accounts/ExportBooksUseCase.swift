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
            let archive = try await readArchive().get()
            let document = try await exporter.export(archive, as: format, to: path).get()
            return Export(archive: archive, document: document)
        }
    }

    private func readArchive() async -> Result<Archive, AccountsError> {
        await books.read(
            \.accounts,
            \.transactions,
            \.rules,
            \.budgets,
            \.entryMatches,
            \.knownSources
        ) {
            accounts,
            transactions,
            rules,
            budgets,
            matches,
            sources in
            try Archive(
                accounts: accounts.all(),
                transactions: transactions.all(matching: TransactionFilter()).reversed(),
                rules: rules.all(),
                budgets: budgets.all(),
                matches: matches.all(),
                sources: sources.all()
            )
        }
    }
}
