/// Writes the diary in a form that other programs read.
protocol DiaryExporter: Sendable {
    /// Returns the diary as a document, and also writes it to new files if a path is given.
    func export(
        _ diary: [History],
        as format: ExportFormat,
        to path: String?
    ) async -> Result<Export, MoviesError>
}
