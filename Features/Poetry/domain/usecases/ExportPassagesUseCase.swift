import CoreDomain

/// Writes passages with their credits and notes.
struct ExportPassagesUseCase: Sendable {
    let recipient: any WritePassages

    /// Returns the document. Without a format, the path's extension decides.
    func execute(
        _ passages: [Passage],
        as format: ExportFormat?,
        to path: String?
    ) async -> Result<String, PoetryError> {
        guard !passages.isEmpty else { return .failure(.noPassagesToExport) }
        return await recipient.write(passages, as: format ?? ExportFormat(path: path), to: path)
    }
}
