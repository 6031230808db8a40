import CoreDomain

/// A page of the poems that were found, and what the search left undone.
struct SearchResults: Equatable, Sendable {
    let page: Page<PoemListing>
    /// Whether a poem that has the phrase may rank too low, because not all were checked for it.
    var isPartlyRanked = false
}
