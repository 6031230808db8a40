/// Reads the files that film sites and this app export.
protocol DiaryReader: Sendable {
    /// Reads a file or a folder, or returns a question that it leaves open.
    func read(_ request: DiaryImport) async -> Result<ImportOutcome<DiaryFile>, MoviesError>
}
