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

    func entity() throws(Poem.Flaw) -> Poem {
        var poem = try Poem(title: title?.normalized, author: author?.normalized, lines: lines.map(\.normalized))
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
    /// With accents composed, spaces plain and colour codes gone, so that a poem has one id however it was saved.
    var normalized: String {
        if utf8.allSatisfy({ $0 < 0x80 && $0 != 0x1B }) { return self }
        let text = precomposedStringWithCanonicalMapping.replacing("\u{A0}", with: " ")
        return utf8.contains(0x1B) ? text.replacing(/\e\[[0-9;]*m/, with: "") : text
    }
}
