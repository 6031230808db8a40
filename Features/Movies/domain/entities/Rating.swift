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

    /// Reads `4`, `3.5` or `3,5` on a scale that ends at `best`. Nothing, `0` and `none` mean no rating.
    static func read(_ text: String, outOf best: Double = 5) throws(MoviesError) -> Rating? {
        let typed = text.trimmed.lowercased()
        let number = typed.isEmpty || typed == "none" ? 0 : Double(String(typed.map { $0 == "," ? "." : $0 }))
        if number == 0 { return nil }
        guard let number, let rating = Int(exactly: number * 10 / best).flatMap(Rating.init(halves:)) else {
            throw .invalidRating(text)
        }
        return rating
    }
}
