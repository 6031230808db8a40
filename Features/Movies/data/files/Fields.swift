import CoreDomain

/// One record of a film file, whether CSV, TSV or JSON. A field that it lacks is empty.
struct Fields {
    typealias Problem = ImportSummary.Skip.Reason

    let text: (FieldName) -> String

    func facts() throws(Problem) -> MovieFacts {
        let title = oneLine(.title) ?? ""
        guard !title.isEmpty else { throw .noTitle }
        guard title.utf8.count <= MovieFacts.longestTitle else {
            throw .unreadable(field: "title", value: title)
        }
        let year = whole(.year, in: MovieFacts.years)
        guard year != nil || text(.year).isEmpty else {
            throw .unreadable(field: "year", value: text(.year))
        }
        return MovieFacts(
            title: title,
            otherTitle: oneLine(.otherTitle).flatMap { $0 == title ? nil : $0 },
            year: year,
            ids: ExternalIDs(
                imdb: ExternalIDs.imdb(optional(.imdb)?.lowercased()),
                tmdb: whole(.tmdb, in: 1...Int.max),
                letterboxd: letterboxdLink
            ),
            runtime: whole(.runtime, in: MovieFacts.runtimes),
            directors: names(.directors),
            cast: names(.cast),
            genres: names(.genres).map(Genre.name),
            overview: optional(.overview),
            score: score,
            votes: votes,
            poster: optional(.poster)
        )
    }

    var score: Double? {
        optional(.score).flatMap(Double.init(written:)).flatMap { (0...10).contains($0) ? $0 : nil }
    }
    var votes: Int? { whole(.votes, in: 0...Int.max) }

    private var letterboxdLink: String? {
        optional(.letterboxd) ?? optional(.url).flatMap { $0.contains("boxd.") ? $0 : nil }
    }

    private func optional(_ column: FieldName) -> String? {
        let value = text(column)
        return value.isEmpty ? nil : value
    }

    /// A tab or a line break parts two words as a space does.
    private func oneLine(_ column: FieldName) -> String? {
        let value = optional(column)
        guard let value, value.utf8.contains(where: { $0 < 0x20 }) else { return value }
        return value.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }

    /// Also as a spreadsheet writes it: `1999.0`, `1,999`, `1 999`.
    private func whole(_ column: FieldName, in range: ClosedRange<Int>) -> Int? {
        guard let written = optional(column) else { return nil }
        var number = Int(written)
        if number == nil {
            var groups = written.split { ".,'’".contains($0) || $0.isWhitespace }
            if groups.last == "0" || groups.last == "00" { groups.removeLast() }
            number = groups.dropFirst().allSatisfy { $0.count == 3 } ? Int(groups.joined()) : nil
        }
        return number.flatMap { range.contains($0) ? $0 : nil }
    }

    /// A name on each line if there are lines, so that "Sammy Davis, Jr." can stay whole; else with commas between.
    private func names(_ column: FieldName) -> [String] {
        guard let list = optional(column)?.utf8 else { return [] }
        let separator = UInt8(ascii: list.contains(UInt8(ascii: "\n")) ? "\n" : ",")
        return list.split(separator: separator).map { Substring($0).trimmed }.filter { !$0.isEmpty }
    }
}
