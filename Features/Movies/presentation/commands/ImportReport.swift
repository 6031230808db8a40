import CorePresentation

extension Report {
    init(_ summary: ImportSummary) {
        let shown = 30
        func list(_ heading: String, _ rows: [ImportSummary.Skip]) -> String {
            let more =
                rows.count > shown
                ? ["and \((rows.count - shown).grouped) more, which --json lists"] : []
            return rows.isEmpty
                ? "" : ([heading] + rows.prefix(shown).map(\.text) + more).joined(separator: "\n  ")
        }
        let films =
            "Imported \(summary.imported.counting("film")); \(summary.duplicates.grouped) already known."
        let ranked =
            summary.rated > 0 ? " Ranked \(summary.rated.counting("film")) by IMDb's votes." : ""
        let parts = [
            summary.gain?.text ?? films + ranked, list("Skipped:", summary.skipped),
            list("Kept without a rating:", summary.unrated),
        ]
        let counting =
            summary.gain == nil
            ? "" : " Beside a watched namesake, `watched` lists one only if it is rated."
        func names(_ movies: [Movie]) -> String {
            let more = movies.count > shown ? ["and \((movies.count - shown).grouped) more"] : []
            return (movies.prefix(shown).map { "\($0.name), id \($0.id)" } + more).joined(
                separator: "; "
            )
        }
        let (apart, leftOut) = (names(summary.ambiguous), names(summary.leftOut))
        let unread = summary.unread.prefix(shown).joined(separator: ", ")
        self.init(
            parts.paragraphs,
            json: [
                "imported": summary.imported, "duplicates": summary.duplicates,
                "skipped": summary.skipped,
                "ranked": summary.rated, "kept_apart": summary.ambiguous.map(\.id),
                "unread": summary.unread,
                "unrated": summary.unrated, "left_out": summary.leftOut.map(\.id),
            ],
            warnings: [
                apart.isEmpty
                    ? nil
                    : "Kept apart, because several films have the name and year: \(apart). `merge` joins two."
                        + counting,
                leftOut.isEmpty
                    ? nil
                    : "Left out what you had removed from: \(leftOut). To have it back, add it by hand.",
                unread.isEmpty ? nil : "Not read: \(unread). A list can be imported by itself.",
            ].compactMap(\.self)
        )
    }
}

extension ImportSummary.Gain {
    fileprivate var text: String {
        let counts = [
            (watched, "\(watched.grouped) watched"), (viewings, viewings.counting("viewing")),
            (ratings, ratings.counting("rating")),
            (watchlist, "\(watchlist.grouped) on the watchlist"),
        ]
        let gained = counts.filter { $0.0 > 0 }.map(\.1).joined(separator: ", ")
        return (films == 0 ? "Nothing new" : "Imported \(films.counting("film"))")
            + (gained.isEmpty ? "." : ": \(gained).")
            + (knownFilms == 0 ? "" : " \(knownFilms.counting("film")) already known.")
    }
}

extension ImportSummary.Skip: JSONConvertible {
    var json: JSON { ["reason": text] }

    var text: String {
        let why =
            switch reason {
            case .notAFilm(let type): "not a film, but \(type)"
            case .unknownType(let type):
                "'\(type)' is no known type of film; if it is one, change it to Movie"
            case .noTitle: "it has no title"
            case .unreadable(let field, let value): "'\(value.prefix(40))' is not a \(field)"
            case .malformed: "its cells do not fit the header"
            case .badRecord(let reason): reason
            case .rowsOfType(let type, let count): "\(count.counting("row")) of type \(type)"
            }
        return "\(place): \(why)"
    }
}
