import CoreDomain

/// A diary may name a film more loosely than a catalogue does.
///
///     title                   imdb_id    becomes
///     Matrix, The (1999)      133093     The Matrix, 1999, tt0133093
///                             tt0078748  a film that goes by its id until its title is known
extension Fields {
    /// IMDb pads its numbers with zeros to this length, and spreadsheets strip them.
    private static let imdbDigitCount = 7

    /// Returns the fields with the title, the year and the IMDb id in their usual forms.
    func withFilmNamedPlainly(hasYearColumn: Bool) -> Fields {
        var plain: [FieldName: String] = [.imdb: plainIMDbID]
        // Text that was copied from a web page has no-break spaces.
        let title = text(.title).replacing("\u{A0}", with: " ")
        plain[.title] = title
        if !hasYearColumn {
            plain[.year] = text(.released).firstMatch(of: /\b[0-9]{4}\b/).map { String($0.output) }
            if let match = title.wholeMatch(of: /(?<title>.+?)\s*\((?<year>[0-9]{4})\)/) {
                plain[.title] = Self.withArticleInFront(match.title)
                plain[.year] = String(match.year)
            }
        }
        if title.isEmpty {
            plain[.title] = replacing(plain).ids.standInTitle
        }
        return replacing(plain)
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
        guard let match = title.wholeMatch(of: /(?<rest>.+), (?<article>The|An|A)/) else {
            return String(title)
        }
        return "\(match.article) \(match.rest)"
    }
}
