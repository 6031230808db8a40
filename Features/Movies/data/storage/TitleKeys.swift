import CoreDatabase

/// A film's titles as search and matching see them.
struct TitleKeys {
    let key: String
    let other: String?
    /// The words that punctuation splits, made whole, so that `mash` finds *M\*A\*S\*H*.
    let joined: String?

    init(_ facts: MovieFacts) {
        let key = Self.key(facts.title)
        self.key = key
        other = facts.otherTitle.map(Self.key).flatMap { $0 == key ? nil : $0 }
        let space = UInt8(ascii: " ")
        let isSplit = key.utf8.count { $0 == space } > facts.title.utf8.count { $0 == space }
        let words =
            isSplit
            ? facts.title.split(separator: " ").map { SearchText.folded($0).split(separator: " ") }
            : []
        joined =
            isSplit ? words.filter { $0.count > 1 }.map { $0.joined() }.joined(separator: " ") : nil
    }

    /// A title without letters or digits, such as `$`, is its own key.
    static func key(_ title: String) -> String {
        // Folding alone would run `8½` together as `81 2`, which `8 1/2` does not find.
        let hasFraction = title.unicodeScalars.contains(where: isFraction)
        let folded = SearchText.folded(
            hasFraction
                ? title.unicodeScalars.map { isFraction($0) ? " \($0)" : "\($0)" }.joined() : title
        )
        return folded.isEmpty ? title : folded
    }

    private static func isFraction(_ scalar: Unicode.Scalar) -> Bool {
        (0xBC...0xBE).contains(scalar.value) || (0x2150...0x215E).contains(scalar.value)
    }
}
