import CorePresentation

extension Report {
    init(_ summary: ImportSummary) {
        let paragraphs = [
            summary.gain?.text ?? summary.catalogText,
            ImportSummary.list("Skipped:", summary.skipped),
            ImportSummary.list("Kept without a rating:", summary.unrated),
        ]
        self.init(
            paragraphs.joinedAsParagraphs,
            json: [
                "imported": summary.imported,
                "duplicates": summary.duplicates,
                "skipped": summary.skipped,
                "ranked": summary.ranked,
                "kept_apart": summary.ambiguous.map(\.id),
                "unread": summary.unread,
                "unrated": summary.unrated,
                "left_out": summary.leftOut.map(\.id),
            ],
            warnings: summary.warnings
        )
    }
}

extension ImportSummary {
    /// A longer list would push the totals out of sight. The JSON has every item.
    private static let mostListedItems = 30

    fileprivate var catalogText: String {
        let films = "Imported \(imported.counting("film")); \(duplicates.grouped) already known."
        guard ranked > 0 else { return films }
        return "\(films) Ranked \(ranked.counting("film")) by IMDb's votes."
    }

    fileprivate var warnings: [String] {
        var warnings: [String] = []
        if !ambiguous.isEmpty {
            warnings.append(
                """
                Kept apart, because several films have the name and year: \
                \(Self.names(of: ambiguous)). `merge` joins two. \
                Beside a watched namesake, `watched` lists one only if it is rated.
                """
            )
        }
        if partlyCompared > 0 {
            warnings.append(
                """
                \(partlyCompared.counting("film")) had more than \(MovieResolver.mostNamesakes) \
                others of the same title and year, too many to compare, and may be listed twice \
                or matched wrongly. Give such films IMDb or TMDB ids.
                """
            )
        }
        if !leftOut.isEmpty {
            warnings.append(
                """
                Left out what you had removed from: \(Self.names(of: leftOut)). \
                To have it back, add it by hand.
                """
            )
        }
        if !unread.isEmpty {
            let files = unread.limited(to: Self.mostListedItems).joined(separator: ", ")
            warnings.append("Not read: \(files). A list can be imported by itself.")
        }
        return warnings
    }

    fileprivate static func list(_ heading: String, _ rows: [SkippedRow]) -> String {
        guard !rows.isEmpty else { return "" }
        let lines = rows.map(\.text).limited(to: mostListedItems, advice: ", which --json lists")
        return ([heading] + lines).joined(separator: "\n  ")
    }

    private static func names(of movies: [Movie]) -> String {
        let names = movies.map { movie in "\(movie.name), id \(movie.id)" }
        return names.limited(to: mostListedItems).joined(separator: "; ")
    }
}

extension ImportSummary.Gain {
    /// A summary such as `Imported 4 films: 4 watched, 5 viewings. 1 film already known.`
    fileprivate var text: String {
        let gains = [
            watched > 0 ? "\(watched.grouped) watched" : nil,
            viewings > 0 ? viewings.counting("viewing") : nil,
            ratings > 0 ? ratings.counting("rating") : nil,
            watchlist > 0 ? "\(watchlist.grouped) on the watchlist" : nil,
        ].compactMap(\.self)

        var text = films == 0 ? "Nothing new" : "Imported \(films.counting("film"))"
        text += gains.isEmpty ? "." : ": \(gains.joined(separator: ", "))."
        if knownFilms > 0 {
            text += " \(knownFilms.counting("film")) already known."
        }
        return text
    }
}
