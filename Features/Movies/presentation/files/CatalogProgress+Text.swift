import CoreDomain

extension WorkProgress {
    /// A progress bar shows no finer steps than these.
    private static let steps = 1000

    init(_ progress: CatalogProgress) {
        let label =
            switch progress.stage {
            case .downloading(let file): "Downloading \(file)"
            case .readingFilms: "Reading films"
            case .readingTitles: "Reading titles"
            case .sortingTitles: "Sorting titles"
            case .readingRatings: "Reading ratings"
            case .rankingFilms: "Ranking films"
            case .readingDirectors: "Reading directors"
            case .readingNames: "Reading names"
            case .buildingIndex: "Building the search index"
            }
        if let fraction = progress.fraction {
            self.init(label, done: Int(fraction * Double(Self.steps)), of: Self.steps)
        } else {
            self.init(label)
        }
    }
}
