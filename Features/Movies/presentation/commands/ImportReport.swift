import CorePresentation

extension Report {
    /// `credit` names the source of a catalogue that asks for that.
    init(_ summary: ImportSummary, credit: String = "") {
        let paragraphs = [
            summary.gain?.text ?? summary.catalogText,
            ImportSummary.list("Skipped:", summary.skipped),
            ImportSummary.list("Kept without a rating:", summary.unrated),
            ImportSummary.list("Kept without a value:", summary.incomplete),
            credit,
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
                "incomplete": summary.incomplete,
                "unused_columns": summary.unusedColumns.map(\.name),
                "unidentified": summary.unidentified.map(\.id),
                "matched_by_title": summary.matchedByTitle.map(\.id),
                "list_entries": summary.gain?.listEntries ?? 0,
                "left_out": summary.leftOut.map(\.id),
            ],
            warnings: summary.warningsAboutFilms + summary.warningsAboutFiles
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

    fileprivate var warningsAboutFilms: [String] {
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
        if !matchedByTitle.isEmpty {
            warnings.append(
                "The file has no years, so check these films: \(Self.names(of: matchedByTitle))."
            )
        }
        if !unidentified.isEmpty {
            warnings.append(
                """
                Kept by an id or a title alone: \(Self.names(of: unidentified)). \
                `fill` or `catalog sync` names a film that has an id, and `merge` joins two.
                """
            )
        }
        return warnings
    }

    fileprivate var warningsAboutFiles: [String] {
        var warnings = unusedColumns.map(\.text)
        if unlistedIncomplete > 0 {
            warnings.append("\(unlistedIncomplete.counting("more value")) could not be read.")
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

        var sentences: [String] = []
        if films > 0 {
            let details = gains.isEmpty ? "" : ": \(gains.joined(separator: ", "))"
            sentences.append("Imported \(films.counting("film"))\(details).")
        }
        if listEntries > 0 {
            sentences.append("Put \(listEntries.counting("film")) on \(lists.counting("list")).")
        }
        if emptyLists > 0 {
            sentences.append("Started \(emptyLists.counting("empty list")).")
        }
        if sentences.isEmpty {
            sentences.append("Nothing new.")
        }
        if knownFilms > 0 {
            sentences.append("\(knownFilms.counting("film")) already known.")
        }
        return sentences.joined(separator: " ")
    }
}

extension UnusedColumn {
    fileprivate var text: String {
        switch reason {
        case .siteAverage:
            """
            The column '\(name)' was left out, because it looks like a site's average. \
            If the ratings are yours, name it My Rating and import again.
            """
        case .unknownRatings:
            """
            The column '\(name)' was left out. \
            If the ratings are yours, name it My Rating and import again.
            """
        case .unknownDates:
            """
            The column '\(name)' was left out. \
            If you saw the films on those days, name it Watched Date and import again.
            """
        case .notViewingDates:
            """
            The dates in the column '\(name)' were not taken for viewings. \
            If you saw the films on those days, import the file again as a diary.
            """
        }
    }
}
