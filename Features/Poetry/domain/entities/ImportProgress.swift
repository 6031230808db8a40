/// How many of a known number of things are done.
struct ProgressCount: Equatable, Sendable {
    let done: Int
    let total: Int
}

/// What an import or a sync is doing.
enum ImportProgress: Equatable, Sendable {
    typealias Handler = @Sendable (ImportProgress) -> Void

    case readingFiles
    case saving(ProgressCount)
    case listingPoets
    /// `titles` is set while the poet's poems are fetched one by one.
    case fetching(poet: String, poets: ProgressCount, titles: ProgressCount?)
}
