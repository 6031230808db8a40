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
