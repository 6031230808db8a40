import CoreDomain

/// Reads an exported diary and adds what is new in it, or returns a question about the file.
struct ImportDiaryUseCase: Sendable {
    let reader: any DiaryReader
    let diary: any DiaryRepository

    func execute(
        _ request: DiaryImport
    ) async -> Result<ImportOutcome<ImportSummary>, MoviesError> {
        await .catching {
            switch try await reader.read(request).get() {
            case .needsAnswer(let question):
                return .needsAnswer(question)
            case .finished(let file):
                return .finished(try await importFile(file, from: request.path))
            }
        }
    }

    private func importFile(_ file: DiaryFile, from path: String) async throws -> ImportSummary {
        // When most rows are unreadable the file is at fault, and half an import would hide that.
        let unreadable = file.skipped.filter(\.isUnreadable)
        if let first = unreadable.first, unreadable.count > file.rows.count {
            throw MoviesError.mostlyUnreadable(first)
        }

        var summary = try await diary.write(as: { _ in .importedDiary(path: path) }) { stores in
            try DiaryImporter(stores: stores).importFile(file)
        }.get()
        summary.skipped = file.skipped
        summary.unrated = file.unrated
        summary.incomplete = file.incomplete
        summary.unusedColumns = file.unusedColumns
        summary.unread = file.unread
        return summary
    }
}
