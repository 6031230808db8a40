/// Turns history into a document that other programs can read.
protocol HistoryExporter: Sendable {
    /// The entries as a document, in the order given.
    func makeDocument(of entries: [HistoryEntry]) -> String

    /// Writes a document to a new file. It fails rather than replace one.
    func write(_ document: String, to path: String) async -> Result<Void, StopwatchError>
}
