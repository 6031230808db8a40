import CoreNetwork

/// PoetryDB's routes. It reports errors under HTTP 200, so a list may turn out to be a refusal.
enum PoetryDBEndpoints {
    struct Authors: Decodable {
        let authors: [String]
    }

    struct Title: Decodable {
        let title: String
    }

    enum List<Item: Decodable & Sendable>: Decodable {
        case items([Item?])
        case refusal(reason: String)

        private struct Refusal: Decodable {
            let reason: String
        }

        init(from decoder: any Decoder) throws {
            if let items = try Lenient<[Lenient<Item>]>(from: decoder).value {
                self = .items(items.map(\.value))
            } else {
                self = .refusal(reason: try Refusal(from: decoder).reason)
            }
        }
    }

    static let authors = Endpoint<Authors>.get("author")

    static func poems(by poet: String) -> Endpoint<List<PoemDTO>> {
        .get("author/\(path: term(poet))")
    }

    static func titles(by poet: String) -> Endpoint<List<Title>> {
        .get("author/\(path: term(poet))/title")
    }

    static func poems(by poet: String, titled title: String) -> Endpoint<List<PoemDTO>> {
        .get("author,title/\(path: term(poet));\(path: term(title))")
    }

    /// `:abs` asks for exactly this text, but no term can carry `;`, `/` or `\`. Without `:abs` a term is a regular
    /// expression, so every special character becomes "any character", and the caller must sift the answer.
    private static func term(_ text: String) -> URLPath {
        guard text.contains(where: ";/\\".contains) else { return "\(text):abs" }
        return "\(String(text.map { ";/\\[]{}*+?^$|".contains($0) ? "." : $0 }))"
    }
}
