import CoreDomain

struct ExportDiaryUseCase: Sendable {
    let diary: any DiaryRepository
    let exporter: any DiaryExporter

    /// Returns the document, and also writes it to new files if a path is given.
    func execute(as format: ExportFormat, to path: String?) async -> Result<Export, MoviesError> {
        await .catching {
            try await exporter.export(diary.ownFacts().get(), as: format, to: path).get()
        }
    }
}
