import CoreDomain

@testable import Movies

/// Keeps what is exported in memory, for reading back.
actor FakeDiaryFiles: DiaryReader, DiaryExporter {
    private var files: [String: DiaryFile]

    init(_ files: [String: DiaryFile] = [:]) { self.files = files }

    func read(_ request: DiaryImport, today: CalendarDay) -> Result<DiaryFile, MoviesError> {
        files[request.path].map(Result.success) ?? .failure(.notADiary(file: request.path))
    }

    func export(_ diary: [History], as format: ExportFormat, to path: String?) -> Result<
        Export, MoviesError
    > {
        if let path {
            guard files[path] == nil else {
                return .failure(.fault(Fault("\(path) exists.", remedy: "Name another.")))
            }
            let rows = diary.map {
                DiaryRow(
                    facts: $0.movie.facts,
                    watchlistedOn: $0.watchlistedOn,
                    rating: $0.rating,
                    ratedOn: $0.ratedOn,
                    viewings: $0.viewings,
                    isFromBackup: true
                )
            }
            files[path] = DiaryFile(rows: rows)
        }
        let text = diary.map(\.movie.title).joined(separator: "\n")
        return .success(
            Export(diary: diary, text: text, files: path.map { [$0] } ?? [], isTooLarge: false)
        )
    }
}
