/// The user's opinion of a film, from half a star to five, in halves.
struct Rating: Hashable, Sendable, CustomStringConvertible {
    static let mostStars = 5.0
    private static let mostHalves = 10
    static let all = (1...mostHalves).compactMap(Rating.init(halves:))

    let halves: Int

    init?(halves: Int) {
        guard (1...Self.mostHalves).contains(halves) else { return nil }
        self.halves = halves
    }

    /// Reads `4`, `3.5` or `3,5` on a scale that ends at `best`.
    init?(_ text: String, outOf best: Double) {
        guard let number = Double(written: text),
            let halves = Int(exactly: number * Double(Self.mostHalves) / best)
        else { return nil }
        self.init(halves: halves)
    }

    var stars: Double { Double(halves) / 2 }
    var wholeStars: Int { halves / 2 }
    var hasHalfStar: Bool { !halves.isMultiple(of: 2) }

    /// The number of stars, such as `4` or `3.5`.
    var description: String {
        hasHalfStar ? "\(wholeStars).5" : "\(wholeStars)"
    }

    /// Reads stars as the user types them. Empty text and `none` mean no rating.
    static func read(_ text: String) throws(MoviesError) -> Rating? {
        guard !text.meansNoValue else { return nil }
        guard let rating = Rating(text, outOf: mostStars) else { throw .invalidRating(text) }
        return rating
    }
}
