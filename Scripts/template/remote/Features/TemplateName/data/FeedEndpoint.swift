import CoreNetwork

/// A template item as the server sends it.
struct TemplateItemDTO: Decodable, Sendable {
    let text: String
}

extension Endpoint<[TemplateItemDTO]> {
    /// `GET template-items` answers `[{"text": "…"}]`.
    static var feed: Self { .get("template-items") }
}
