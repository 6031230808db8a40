/// A recipient of passages.
protocol WritePassages: Sendable {
    /// Returns the passages as a document, and also writes it to a new file if a path is given.
    func write(
        _ passages: [Passage],
        as format: ExportFormat,
        to path: String?
    ) async -> Result<String, PoetryError>
}
