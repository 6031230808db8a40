import CorePresentation

extension Argument<Int> {
    static var viewingID: Self {
        Argument("VIEWING", "The viewing's number, as `diary` or `show` gives it.", .number())
    }
}

extension Format<Rating?> {
    /// Reads stars, or `none`.
    static var rating: Self {
        .parsed { try Rating.read($0) }
    }
}

extension Format<Int> {
    static var year: Self {
        .number(MovieFacts.years)
    }
}

extension Array where Element: JSONConvertible {
    /// A command that is given one film answers with an object, and otherwise with an array.
    var oneOrMany: JSON {
        count == 1 ? self[0].json : json
    }
}
