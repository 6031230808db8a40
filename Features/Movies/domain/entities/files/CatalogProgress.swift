/// How far the import of a catalogue has come.
struct CatalogProgress: Equatable, Sendable {
    typealias Handler = @Sendable (CatalogProgress) -> Void

    enum Stage: Equatable, Sendable {
        case downloading(String)
        case readingFilms
        case readingTitles
        case sortingTitles
        case readingRatings
        case rankingFilms
        case readingDirectors
        case readingNames
        case buildingIndex
    }

    let stage: Stage
    /// From 0 to 1, or `nil` when the size of the stage is unknown.
    var fraction: Double?
}
