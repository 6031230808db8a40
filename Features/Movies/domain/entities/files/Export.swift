/// The kinds of document that the diary can be written as.
enum ExportFormat: String, CaseIterable, Sendable {
    /// What was watched, for Letterboxd's importer.
    case csv
    /// The watchlist, which Letterboxd imports separately.
    case watchlist
    /// Everything.
    case json
}

/// An exported diary, with the files that were written for it.
struct Export: Equatable, Sendable {
    let diary: [History]
    let text: String
    let files: [String]
    /// Whether the text is more than Letterboxd takes in one file.
    let isTooLarge: Bool
}

/// All that the user has noted, as an export takes it.
struct DiaryContents: Equatable, Sendable {
    /// A film that is only on a named list has an empty history here.
    var histories: [History]
    var lists: [MovieList] = []
}
