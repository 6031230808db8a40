protocol HistoryExporter: Sendable {
    /// Returns the history as a document, and also writes it to a new file if a path is given.
    func export(_ history: [HistoryEntry], to path: String?) async -> Result<String, StopwatchError>
}
