import CoreDomain

/// Words to look for in titles, and perhaps a year.
///
///     let query = try MovieQuery("alien (1979)")
///     query.text    // "alien"
///     query.year    // 1979
struct MovieQuery: Hashable, Sendable, CustomStringConvertible {
    /// In characters. Longer text was pasted by mistake, and would be slow to search for.
    static let longest = 500
    /// These pages hold two million films, which is more than any catalogue has.
    static let pages = 1...100_000

    let text: String
    let year: Int?

    init(_ typed: String, year: Int? = nil) throws(MoviesError) {
        guard typed.unicodeScalars.count <= Self.longest else { throw .queryTooLong }

        var words = typed.split(whereSeparator: \.isWhitespace)
        var year = year
        if year == nil, words.count > 1, let typedYear = words.last.flatMap(Self.bracketedYear) {
            year = typedYear
            words.removeLast()
        }

        guard !words.isEmpty else { throw .emptyQuery }
        if let year, !MovieFacts.years.contains(year) {
            throw .invalidYear(year)
        }
        self.init(text: words.joined(separator: " "), year: year)
    }

    private init(text: String, year: Int?) {
        self.text = text
        self.year = year
    }

    var description: String {
        guard let year else { return text }
        return "\(text) (\(year))"
    }

    /// Text that is the same for queries that differ only in case.
    var key: String {
        description.lowercased()
    }

    /// `alien 1979` read as `alien (1979)`. This is only a second try, because a title such as
    /// `Blade Runner 2049` ends in a year too.
    var withLastWordAsYear: MovieQuery? {
        guard year == nil,
            let lastSpace = text.lastIndex(of: " "),
            let lastNumber = Int(text[lastSpace...].dropFirst()),
            MovieFacts.years.contains(lastNumber)
        else { return nil }
        return MovieQuery(text: String(text[..<lastSpace]), year: lastNumber)
    }

    /// The query as typed, and then with its last word as a year if it can be one.
    var readings: [MovieQuery] {
        [self, withLastWordAsYear].compactMap(\.self)
    }

    private static func bracketedYear(in word: Substring) -> Int? {
        guard word.first == "(", word.last == ")", let year = Int(word.dropFirst().dropLast())
        else { return nil }
        return MovieFacts.years.contains(year) ? year : nil
    }
}
