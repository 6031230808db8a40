import CoreDomain

struct ImportDiaryUseCase: Sendable {
    let reader: any DiaryReader
    let diary: any DiaryRepository
    let time: any TimeSource

    func execute(_ request: DiaryImport) async -> Result<ImportSummary, MoviesError> {
        await .catching {
            let file = try await reader.read(request, today: time.today).get()
            // Most rows being unreadable is a fault of the file, which half an import would hide.
            let bad = file.skipped.filter(\.reason.isMisreading)
            if let first = bad.first, bad.count > file.rows.count {
                throw MoviesError.mostlyUnreadable(first)
            }
            var summary = try await diary.absorb(file.rows).get()
            (summary.skipped, summary.unrated, summary.unread) = (
                file.skipped, file.unrated, file.unread
            )
            return summary
        }
    }
}
