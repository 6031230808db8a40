protocol BooksExporter: Sendable {
    /// Returns the books as a document, and also writes it to a new file if a path is given.
    func export(_ archive: Archive, as format: Archive.Format, to path: String?) async -> Result<
        String, AccountsError
    >
}
