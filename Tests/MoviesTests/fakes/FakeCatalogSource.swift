@testable import Movies

/// Names the files that IMDb would give, or is out of reach.
struct FakeCatalogSource: CatalogSource {
    var isReachable = true

    func withFiles<Value: Sendable>(
        includingDirectors: Bool,
        progress: @escaping CatalogProgress.Handler,
        _ use: @Sendable (CatalogFiles) async -> Result<Value, MoviesError>
    ) async -> Result<Value, MoviesError> {
        guard isReachable else { return .failure(.offline) }
        var files = CatalogFiles(films: "title.basics.tsv.gz", ratings: "title.ratings.tsv.gz")
        if includingDirectors {
            files.directors = .init(crew: "title.crew.tsv.gz", names: "name.basics.tsv.gz")
        }
        return await use(files)
    }
}
