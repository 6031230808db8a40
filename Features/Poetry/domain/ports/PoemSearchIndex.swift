import CoreDomain

/// Finds the library's poems by their words.
protocol PoemSearchIndex: Sendable {
    /// Returns the matches of each kind in the ranking's order, and each poem only once.
    func search(
        _ query: SearchQuery,
        in subset: PoemSubset,
        ranking: SearchRanking,
        page: PageRequest
    ) async -> Result<SearchResults, PoetryError>
}
