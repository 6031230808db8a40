import CoreDomain
import CoreNetwork

/// PoetryDB's routes. None of them is paged.
enum PoetryDBEndpoints {
    /// A route that answers with a list, in which one bad record does not spoil the others.
    typealias List<Item: Decodable & Sendable> = Endpoint<PoetryDBReply<[Lenient<Item>]>>

    /// The reply that names every poet.
    struct Authors: Decodable {
        let authors: [String]
    }

    /// A record that has only a poem's title.
    struct Title: Decodable {
        let title: String
    }

    /// The server cuts a term at these characters, even when they are percent-encoded.
    private static let separators = ";/\\"
    private static let patternCharacters = "[]{}*+?^$|"

    static let authors = Endpoint<PoetryDBReply<Authors>>.get("author")

    static func poems(by poet: String) -> List<PoemDTO> {
        .get("author/\(path: term(for: poet))")
    }

    static func titles(by poet: String) -> List<Title> {
        .get("author/\(path: term(for: poet))/title")
    }

    static func poems(by poet: String, titled title: String) -> List<PoemDTO> {
        .get("author,title/\(path: term(for: poet));\(path: term(for: title))")
    }

    /// `:abs` asks for exactly this text. Text with a separator has to go as a regular expression,
    /// with a dot for each special character, so the caller must filter the reply.
    ///
    ///     Song               →  Song:abs
    ///     Lines; or, What?   →  Lines. or, What.
    private static func term(for text: String) -> URLPath {
        guard text.contains(where: separators.contains) else { return "\(text):abs" }

        let specialCharacters = separators + patternCharacters
        let pattern = text.map { character in
            specialCharacters.contains(character) ? "." : character
        }
        return "\(String(pattern))"
    }
}
