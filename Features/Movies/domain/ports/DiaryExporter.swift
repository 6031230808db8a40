/// Writes the diary in a form that other programs read.
protocol DiaryExporter: Sendable {
    /// Returns the diary as a document, and also writes it to new files if a path is given.
    func export(
        _ diary: DiaryContents,
        as format: ExportFormat,
        to path: String?
    ) async -> Result<Export, MoviesError>

    /// Does the same for one named list.
    func export(_ list: MovieList, to path: String?) async -> Result<Export, MoviesError>
}
