/// The driven port on the way out: a recipient of poems.
protocol WritePoems: Sendable {
    /// Returns the poems as a document, and also writes it to a new file if a path is given.
    func write(
        _ poems: [Poem],
        as format: ExportFormat,
        to path: String?
    ) async -> Result<String, PoetryError>
}
