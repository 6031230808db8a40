import CoreDomain
import Foundation

/// A rating as people write it in a cell.
///
///     3.5    3,5    ★★★½    ⭐⭐⭐    ***    3 stars    7/10    7 out of 10    70%
struct WrittenRating {
    private static let fullStars: Set<Unicode.Scalar> = ["★", "⭐", "🌟", "*"]
    /// An empty star, a space, and the mark that asks for an emoji's colours.
    private static let fillers: Set<Unicode.Scalar> = ["☆", " ", "\u{FE0F}"]
    private static let half: Unicode.Scalar = "½"
    /// What may follow the number, in lower case, and the scale that it names.
    private static let endings: [String: RatingScale] = {
        var endings: [String: RatingScale] = ["%": .hundred]
        for scale in RatingScale.allCases {
            endings["/\(scale.rawValue)"] = scale
            endings["outof\(scale.rawValue)"] = scale
        }
        return endings
    }()
    private static let endingsWithoutScale = ["", "star", "stars", "★", "⭐"]

    let value: Double
    /// The scale that the cell itself names, if it does.
    private(set) var scale: RatingScale?

    init?(_ written: String) {
        if let number = Double(written: written) ?? Self.countStars(in: written) {
            value = number
            return
        }

        // A Japanese or Chinese keyboard types `４．５` for `4.5`.
        let text = written.precomposedStringWithCompatibilityMapping
        let digits = text.prefix { character in character.isNumber || ".,".contains(character) }
        let ending = text.dropFirst(digits.count).lowercased().filter { !$0.isWhitespace }
        guard !written.unicodeScalars.contains(Self.half),
            let number = Double(written: String(digits)),
            Self.endings[ending] != nil || Self.endingsWithoutScale.contains(ending)
        else { return nil }
        value = number
        scale = Self.endings[ending]
    }

    private static func countStars(in text: String) -> Double? {
        let signs = text.unicodeScalars.filter { !fillers.contains($0) }
        let starCount = signs.count(where: fullStars.contains)
        let halfCount = signs.count { $0 == half }
        guard !signs.isEmpty, starCount + halfCount == signs.count else { return nil }
        return Double(starCount) + Double(halfCount) / 2
    }
}
