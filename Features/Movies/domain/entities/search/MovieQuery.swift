import CoreDomain

/// Words to look for, and perhaps a year: `alien (1979)`.
struct MovieQuery: Hashable, Sendable, CustomStringConvertible {
    static let longest = 500
    static let pages = 1...100_000

    let text: String
    let year: Int?

    init(_ typed: String, year: Int? = nil) throws(MoviesError) {
        guard typed.unicodeScalars.count <= Self.longest else { throw .queryTooLong }
        var words = typed.split(whereSeparator: \.isWhitespace)
        let typedYear = words.count > 1 && year == nil ? words.last.flatMap(Self.year) : nil
        if typedYear != nil { words.removeLast() }
        guard !words.isEmpty else { throw .emptyQuery }
        if let year, !MovieFacts.years.contains(year) { throw .invalidYear(year) }
        text = words.joined(separator: " ")
        self.year = year ?? typedYear
    }

    var description: String { year.map { "\(text) (\($0))" } ?? text }

    /// The same for queries that differ only in case.
    var key: String { description.lowercased() }

    /// `alien 1979` as `alien (1979)`. It is only a second try, because a title can end in a year too.
    var withLastWordAsYear: MovieQuery? {
        guard year == nil, let space = text.lastIndex(of: " "),
            let last = Int(text[space...].dropFirst()),
            MovieFacts.years.contains(last)
        else { return nil }
        return MovieQuery(text: String(text[..<space]), year: last)
    }

    private init(text: String, year: Int) { (self.text, self.year) = (text, year) }

    private static func year(_ word: Substring) -> Int? {
        guard word.first == "(", word.last == ")", let year = Int(word.dropFirst().dropLast())
        else { return nil }
        return MovieFacts.years.contains(year) ? year : nil
    }
}
