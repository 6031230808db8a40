/// Writes the books in a format that other programs read.
protocol BooksExporter: Sendable {
    /// Returns the document. If a path is given, it also writes the document to a new file there,
    /// and fails rather than replace a file.
    func export(
        _ archive: Archive,
        as format: Archive.Format,
        to path: String?
    ) async -> Result<String, AccountsError>
}
