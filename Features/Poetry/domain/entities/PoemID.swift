import CoreDomain

/// Ten letters and digits worked out from a poem's title, poet and text, so a poem has the same id in every source.
///
/// The text takes part because one poet can have five poems called "Song". Spacing and the case of A to Z do not.
struct PoemID: Hashable, Sendable {
    /// The fewest characters of an id that a user may type in place of it all.
    static let shortestPrefix = 4

    let text: String
}

extension PoemID {
    init(title: String, author: String, text: String) {
        let visible = "\(title)\u{7F}\(author)\u{7F}\(text)".utf8.lazy.filter { $0 > 0x20 }
        let hash = visible.map { (0x41...0x5A).contains($0) ? $0 + 0x20 : $0 }.stableHash
        let mixed = (hash ^ hash >> 32) &* 0x9E37_79B9_7F4A_7C15
        let digits = Array("0123456789abcdefghjkmnpqrstvwxyz")
        self.init(text: String((1...10).map { digits[Int(mixed >> (64 - 5 * $0) & 31)] }))
    }
}
