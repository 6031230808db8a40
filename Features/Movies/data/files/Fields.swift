import CoreDomain
import CoreFiles

/// One record of a film file, whether CSV, TSV or JSON. A field that it lacks is empty.
struct Fields {
    private static let thousandsSeparators = ".,'’"
    private static let digitsPerGroup = 3
    /// Sites write these where they have no value.
    private static let wordsForUnknown = ["0", "0.0", "n/a", "null", "none", "nan", "-"]

    let text: (FieldName) -> String

    var score: Double? {
        guard let text = nonEmptyText(.score), let score = Double(written: text) else { return nil }
        return MovieFacts.scores.contains(score) ? score : nil
    }

    var votes: Int? {
        wholeNumber(.votes, in: 0...Int.max)
    }

    /// Returns the film's facts, or throws the reason to skip the record.
    func facts() throws(SkippedRow.Reason) -> MovieFacts {
        guard let title = singleLine(.title), !title.isEmpty else { throw .noTitle }
        guard title.utf8.count <= MovieFacts.longestTitle else {
            throw .unreadable(.title, value: title)
        }
        let year = wholeNumber(.year, in: MovieFacts.years)
        guard year != nil || text(.year).isEmpty else {
            throw .unreadable(.year, value: text(.year))
        }

        let otherTitle = singleLine(.otherTitle)
        return MovieFacts(
            title: title,
            otherTitle: otherTitle == title ? nil : otherTitle,
            year: year,
            ids: ids,
            runtime: runtime,
            directors: names(.directors),
            cast: names(.cast),
            genres: names(.genres).map(Genre.standardName),
            overview: nonEmptyText(.overview)?.withoutTerminalCodes,
            score: score,
            votes: votes,
            poster: nonEmptyText(.poster)
        )
    }

    /// Returns a reason for each value that the record has and `facts()` could not read.
    func unreadableValues(leftOutOf facts: MovieFacts) -> [SkippedRow.Reason] {
        var reasons: [SkippedRow.Reason] = []
        func check(_ field: FieldName, as kind: SkippedRow.Field, isMissing: Bool) {
            guard isMissing, let value = nonEmptyText(field),
                !Self.wordsForUnknown.contains(value.lowercased())
            else { return }
            reasons.append(.unreadable(kind, value: value))
        }
        check(.runtime, as: .runtime, isMissing: facts.runtime == nil)
        check(.score, as: .score, isMissing: facts.score == nil)
        check(.votes, as: .votes, isMissing: facts.votes == nil)
        check(.imdb, as: .imdbID, isMissing: facts.ids.imdb == nil)
        check(.tmdb, as: .tmdbID, isMissing: facts.ids.tmdb == nil)
        return reasons
    }

    var ids: ExternalIDs {
        ExternalIDs(
            imdb: ExternalIDs.validIMDbID(nonEmptyText(.imdb)?.lowercased()),
            tmdb: wholeNumber(.tmdb, in: 1...Int.max),
            letterboxd: nonEmptyText(.letterboxd) ?? letterboxdURL
        )
    }

    /// Reads `117` or `117 min`.
    private var runtime: Int? {
        guard let written = nonEmptyText(.runtime),
            let minutes = Int(written) ?? Self.spreadsheetNumber(written.replacing("min", with: ""))
        else { return nil }
        return MovieFacts.runtimes.contains(minutes) ? minutes : nil
    }

    /// Both Letterboxd's lists and IMDb's have a `URL` column.
    private var letterboxdURL: String? {
        guard let url = nonEmptyText(.url), url.contains("boxd.") else { return nil }
        return url
    }

    private func nonEmptyText(_ field: FieldName) -> String? {
        let value = text(field)
        return value.isEmpty ? nil : value
    }

    /// A tab or a line break parts two words as a space does.
    private func singleLine(_ field: FieldName) -> String? {
        guard let value = nonEmptyText(field) else { return nil }
        let hasControlCodes = value.utf8.contains { $0 < UInt8(ascii: " ") }
        guard hasControlCodes else { return value }
        let words = value.withoutTerminalCodes.split(whereSeparator: \.isWhitespace)
        return words.joined(separator: " ")
    }

    private func wholeNumber(_ field: FieldName, in range: ClosedRange<Int>) -> Int? {
        guard let written = nonEmptyText(field),
            let number = Int(written) ?? Self.spreadsheetNumber(written)
        else { return nil }
        return range.contains(number) ? number : nil
    }

    /// Reads `1999.0`, `1,999` or `1 999`.
    private static func spreadsheetNumber(_ written: String) -> Int? {
        var groups = written.split { character in
            thousandsSeparators.contains(character) || character.isWhitespace
        }
        if groups.last == "0" || groups.last == "00" {
            groups.removeLast()
        }
        guard groups.dropFirst().allSatisfy({ $0.count == digitsPerGroup }) else { return nil }
        return Int(groups.joined())
    }

    /// Splits at line breaks if there are any, so that `Sammy Davis, Jr.` can stay whole, and
    /// otherwise at commas.
    private func names(_ field: FieldName) -> [String] {
        guard let list = nonEmptyText(field)?.withoutTerminalCodes.utf8 else { return [] }
        let newline = UInt8(ascii: "\n")
        let separator = list.contains(newline) ? newline : UInt8(ascii: ",")
        let names = list.split(separator: separator).map { Substring($0).trimmed }
        return names.filter { !$0.isEmpty }
    }
}
