import CoreNetwork

/// One entry as the server sends it.
struct FeedEntryDTO: Decodable, Sendable {
    let text: String
}

extension Endpoint<[FeedEntryDTO]> {
    /// `GET entries` answers `[{"text": "…"}]`.
    static var feed: Self { .get("entries") }
}
