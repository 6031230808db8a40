import CoreDomain

struct ExportHistoryUseCase: Sendable {
    let history: ListHistoryUseCase
    let exporter: any HistoryExporter

    /// Returns the document, and also writes it to a new file if a path is given.
    func execute(to path: String?) async -> Result<String, StopwatchError> {
        await .catching {
            try await exporter.export(history.execute().get().reversed(), to: path).get()
        }
    }
}
