import CoreDomain

/// Returns the diary as a document, and also writes it to new files if a path is given.
struct ExportDiaryUseCase: Sendable {
    let diary: any DiaryRepository
    let exporter: any DiaryExporter

    func execute(as format: ExportFormat, to path: String?) async -> Result<Export, MoviesError> {
        await .catching {
            let histories = try await diary.allWithoutTMDBFacts().get()
            return try await exporter.export(histories, as: format, to: path).get()
        }
    }
}
