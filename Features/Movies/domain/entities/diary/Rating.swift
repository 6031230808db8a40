import CoreDomain

/// From half a star to five, in halves.
struct Rating: Hashable, Sendable, CustomStringConvertible {
    static let all = (1...10).compactMap(Rating.init(halves:))

    let halves: Int

    var stars: Double { Double(halves) / 2 }
    /// `4` or `3.5`.
    var description: String { "\(halves / 2)" + (halves % 2 == 0 ? "" : ".5") }

    init?(halves: Int) {
        guard (1...10).contains(halves) else { return nil }
        self.halves = halves
    }

    /// Reads `4`, `3.5` or `3,5` on a scale that ends at `best`.
    init?(_ text: String, outOf best: Double) {
        guard let number = Double(written: text), let halves = Int(exactly: number * 10 / best)
        else { return nil }
        self.init(halves: halves)
    }

    /// Reads stars as the user types them. Nothing and `none` mean no rating.
    static func read(_ text: String) throws(MoviesError) -> Rating? {
        if ["", "none"].contains(text.trimmed.lowercased()) { return nil }
        guard let rating = Rating(text, outOf: 5) else { throw .invalidRating(text) }
        return rating
    }
}

extension Double {
    /// Takes a decimal point or a decimal comma.
    init?(written text: String) {
        guard let number = Double(text) ?? Double(text.trimmed.replacing(",", with: ".")) else {
            return nil
        }
        self = number
    }
}
