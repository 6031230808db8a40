import CoreDomain

protocol DiaryReader: Sendable {
    /// `today` dates the watchlist rows that have no date of their own.
    func read(_ request: DiaryImport, today: CalendarDay) async -> Result<DiaryFile, MoviesError>
}

protocol DiaryExporter: Sendable {
    /// Returns the diary as a document, and also writes it to new files if a path is given.
    func export(_ diary: [History], as format: ExportFormat, to path: String?) async -> Result<Export, MoviesError>
}

enum ExportFormat: String, CaseIterable, Sendable {
    /// What was watched, for Letterboxd's importer.
    case csv
    /// The watchlist, which Letterboxd imports separately.
    case watchlist
    /// Everything.
    case json
}

struct Export: Equatable, Sendable {
    let diary: [History]
    let text: String
    let files: [String]
    /// The text is more than Letterboxd takes in one file.
    let isTooLarge: Bool
}
