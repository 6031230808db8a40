import CoreDomain

/// The whole history, oldest first, as entries and as a document.
struct HistoryExport: Equatable, Sendable {
    let entries: [HistoryEntry]
    let document: String
}

/// Makes a document of the history, and writes it to a new file if a path is given.
struct ExportHistoryUseCase: Sendable {
    let listHistory: ListHistoryUseCase
    let exporter: any HistoryExporter

    func execute(to path: String?) async -> Result<HistoryExport, StopwatchError> {
        await .catching {
            let newestFirst = try await listHistory.execute().get()
            let entries = Array(newestFirst.reversed())
            let document = exporter.makeDocument(of: entries)

            if let path {
                try await exporter.write(document, to: path).get()
            }
            return HistoryExport(entries: entries, document: document)
        }
    }
}
