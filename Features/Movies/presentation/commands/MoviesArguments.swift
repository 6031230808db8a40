import CorePresentation

extension Argument<Int> {
    static var movieID: Self {
        Argument("ID", "The film's id, as `search` shows it.", .number())
    }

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
