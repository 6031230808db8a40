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
        var poem = try Poem(
            title: title?.normalized,
            author: author?.normalized,
            lines: lines.map(\.normalized)
        )
        poem.isFavorite = favorite ?? false
        return poem
    }
}

extension PoemDTO {
    init(_ poem: Poem) {
        self.init(
            title: poem.title,
            author: poem.author,
            lines: poem.lines,
            favorite: poem.isFavorite ? true : nil
        )
    }
}

extension String {
    /// With accents composed, spaces plain and colour codes gone, so that a poem has one id however it was saved.
    var normalized: String {
        // Every character that may need it has one of these bytes.
        guard utf8.contains(where: { $0 == 0x1B || $0 == 0xA0 || $0 >= 0xCC }) else { return self }
        var text = self
        // Each step is slow, so each is taken only where a quick look shows that it may be needed.
        if unicodeScalars.contains(where: {
            $0.value >= 0x300 && !(0x2010...0x2027).contains($0.value)
        }) {
            text = text.precomposedStringWithCanonicalMapping
        }
        if unicodeScalars.contains("\u{A0}") {
            text = String(text.map { $0 == "\u{A0}" ? " " : $0 })
        }
        return utf8.contains(0x1B) ? text.replacing(/\e\[[0-9;]*m/, with: "") : text
    }
}
