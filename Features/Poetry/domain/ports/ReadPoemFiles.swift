/// The driven port through which an import gets the poems in the user's files.
protocol ReadPoemFiles: Sendable {
    /// Fails if a named file cannot be read. A bad record or a bad file in a folder is skipped.
    func poems(for request: ImportRequest) async -> Result<PoemBatch, PoetryError>
}
