import CoreDatabase

/// A film's titles as search and matching see them: without case, accents or punctuation.
///
///     title          key            joinedWords
///     Amélie         amelie
///     M*A*S*H        m a s h        mash
struct TitleKeys {
    private static let latinFractions: ClosedRange<Unicode.Scalar> = "¼"..."¾"
    private static let otherFractions: ClosedRange<Unicode.Scalar> = "⅐"..."⅞"

    let title: String
    let otherTitle: String?
    let key: String
    /// This is `nil` if the other title has the same key.
    let otherKey: String?
    /// The words that punctuation splits, made whole again.
    let joinedWords: String?

    init(_ facts: MovieFacts) {
        let foldedOtherTitle = facts.otherTitle.map(Self.key(for:))
        title = facts.title
        otherTitle = facts.otherTitle
        key = Self.key(for: title)
        otherKey = foldedOtherTitle == key ? nil : foldedOtherTitle

        let hasSplitWords = Self.spaceCount(in: key) > Self.spaceCount(in: title)
        joinedWords = hasSplitWords ? Self.joinSplitWords(of: title) : nil
    }

    /// A title without letters or digits, such as `$`, is its own key.
    static func key(for title: String) -> String {
        let folded = SearchText.folded(spacingFractions(in: title))
        return folded.isEmpty ? title : folded
    }

    /// Folding alone would turn `8½` into `81 2`, which `8 1/2` does not find.
    private static func spacingFractions(in title: String) -> String {
        guard title.unicodeScalars.contains(where: isFraction) else { return title }
        let pieces = title.unicodeScalars.map { scalar in
            isFraction(scalar) ? " \(scalar)" : "\(scalar)"
        }
        return pieces.joined()
    }

    private static func isFraction(_ scalar: Unicode.Scalar) -> Bool {
        latinFractions.contains(scalar) || otherFractions.contains(scalar)
    }

    private static func spaceCount(in text: String) -> Int {
        text.utf8.count { $0 == UInt8(ascii: " ") }
    }

    private static func joinSplitWords(of title: String) -> String {
        var joinedWords: [String] = []
        for word in title.split(separator: " ") {
            let pieces = SearchText.folded(word).split(separator: " ")
            if pieces.count > 1 {
                joinedWords.append(pieces.joined())
            }
        }
        return joinedWords.joined(separator: " ")
    }
}
