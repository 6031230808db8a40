import CoreDomain

/// A page as TMDB has just given it.
struct FetchedPage<Item: Equatable & Sendable>: Equatable, Sendable {
    let page: Page<Item>
    /// How many of its results could not be read, and are missing from the page.
    var unreadableCount = 0
}
