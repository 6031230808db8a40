import CoreDomain

/// A diary may name a film more loosely than a catalogue does.
///
///     title                   imdb_id    becomes
///     Matrix, The (1999)      133093     The Matrix, 1999, tt0133093
///                             tt0078748  a film that goes by its id until its title is known
extension Fields {
    /// IMDb pads its numbers with zeros to this length, and spreadsheets strip them.
    private static let imdbDigitCount = 7
    private static let articles = ["The", "An", "A", "Le", "La", "Les", "Il", "El", "Der", "Das"]

    /// Returns the fields with the title, the year and the IMDb id in their usual forms.
    func withFilmNamedPlainly(hasYearColumn: Bool) -> Fields {
        var plain: [FieldName: String] = [.imdb: plainIMDbID]
        // Text that was copied from a web page has no-break spaces.
        let written = text(.title)
        let hasNoBreakSpace = written.unicodeScalars.contains("\u{A0}")
        let title = hasNoBreakSpace ? written.replacing("\u{A0}", with: " ") : written
        plain[.title] = title
        if !hasYearColumn {
            plain[.year] = yearOfRelease
            if let dated = Self.splitBrackets(off: title), Self.isYear(dated.inside) {
                plain[.year] = String(dated.inside)
                plain.merge(titles(in: dated.before)) { _, new in new }
            }
        }
        if title.isEmpty {
            plain[.title] = replacing(plain).ids.standInTitle
        }
        return replacing(plain)
    }

    private var yearOfRelease: String? {
        text(.released).split { !$0.isNumber }.first(where: Self.isYear).map(String.init)
    }

    /// MovieLens writes `Seven (a.k.a. Se7en)`. Some titles do end in brackets, so only a film
    /// that an id makes sure of is taken to have two.
    private func titles(in written: Substring) -> [FieldName: String] {
        guard !text(.imdb).isEmpty, let parts = Self.splitBrackets(off: written) else {
            return [.title: Self.withArticleInFront(written)]
        }
        return [
            .title: Self.withArticleInFront(parts.before),
            .otherTitle: Self.withArticleInFront(parts.inside.trimmingPrefix("a.k.a. ")),
        ]
    }

    /// Parts `Alien (1979)` into `Alien` and `1979`.
    private static func splitBrackets(
        off text: some StringProtocol
    ) -> (before: Substring, inside: Substring)? {
        guard text.last == ")", let opening = text.lastIndex(of: "(") else { return nil }
        let before = String(text[..<opening]).trimmed
        guard !before.isEmpty else { return nil }
        return (before[...], Substring(text[opening...].dropFirst().dropLast()))
    }

    private static func isYear(_ text: Substring) -> Bool {
        text.count == 4 && Int(text) != nil
    }

    private func replacing(_ texts: [FieldName: String]) -> Fields {
        Fields { field in texts[field] ?? text(field) }
    }

    /// Takes the id from a bare number or from a link, too.
    private var plainIMDbID: String {
        let written = text(.imdb)
        if let number = Int(written.hasSuffix(".0") ? written.dropLast(2) : written[...]),
            number > 0
        {
            return "tt" + number.padded(to: Self.imdbDigitCount)
        }
        let link = written.isEmpty ? text(.url) : written
        guard link.contains("imdb.com"), let id = link.firstMatch(of: /tt[0-9]+/) else {
            return written
        }
        return String(id.output)
    }

    /// MovieLens files a title as a library does.
    private static func withArticleInFront(_ title: Substring) -> String {
        guard let comma = title.lastIndex(of: ",") else { return String(title) }
        let article = title[comma...].dropFirst().trimmed
        return articles.contains(article) ? "\(article) \(title[..<comma])" : String(title)
    }
}
