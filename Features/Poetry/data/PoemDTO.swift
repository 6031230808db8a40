import Foundation

/// A poem in PoetryDB's shape, as the service sends it and as JSON files hold it.
///
/// `linecount` is left unread: it may be a string or a number, and the lines say the same.
struct PoemDTO: Codable, Sendable {
    var title: String?
    var author: String?
    let lines: [String]
    /// Satchel's own addition, so that an export keeps the favourites.
    var favorite: Bool?

    /// Accents are composed, so that a poem has one id however its source spelled them.
    func entity() throws(Poem.Flaw) -> Poem {
        var poem = try Poem(title: title?.composed, author: author?.composed, lines: lines.map(\.composed))
        poem.isFavorite = favorite ?? false
        return poem
    }
}

extension PoemDTO {
    init(_ poem: Poem) {
        self.init(title: poem.title, author: poem.author, lines: poem.lines, favorite: poem.isFavorite ? true : nil)
    }
}

extension String {
    fileprivate var composed: String { utf8.allSatisfy { $0 < 0x80 } ? self : precomposedStringWithCanonicalMapping }
}
