import CoreFiles

/// The CSV that Letterboxd's importer takes: at most 1 MB a file, and a backslash before a quote mark.
enum LetterboxdCSV {
    static let partSize = 1_000_000
    private static let filmHeader = [
        "Title", "Year", "imdbID", "tmdbID", "LetterboxdURI", "Directors",
    ]
    private static let viewingHeader = ["Rating", "WatchedDate", "Rewatch", "Tags", "Review"]

    /// A row for each viewing. The last row of a film sets its rating, so one without a date may follow to do that.
    static func watched(_ diary: [History], partSize: Int) -> [String] {
        let rows = diary.filter(\.isWatched).flatMap { history in
            var viewings = history.viewings
            if let rating = history.rating, viewings.last?.rating != rating {
                viewings = viewings.filter { !$0.isBlank } + [Viewing(rating: rating)]
            }
            return viewings.map { cells(of: history.movie) + cells(of: $0) }
        }
        return parts(header: filmHeader + viewingHeader, rows: rows, size: partSize)
    }

    static func watchlist(_ diary: [History], partSize: Int) -> [String] {
        parts(
            header: filmHeader,
            rows: diary.filter(\.isOnWatchlist).map { cells(of: $0.movie) },
            size: partSize
        )
    }

    private static func parts(header: [String], rows: [[CSVWriter.Cell]], size: Int) -> [String] {
        let start = CSVWriter(header: header)
        var parts = [start.text]
        for row in rows {
            var one = start
            one.append(row)
            let line = one.text.dropFirst(start.text.count)
            if parts[parts.count - 1].utf8.count + line.utf8.count > size {
                parts.append(start.text)
            }
            parts[parts.count - 1] += line
        }
        return parts
    }

    private static func cells(of movie: Movie) -> [CSVWriter.Cell] {
        [
            text(movie.title), .value(movie.year.map { String($0) } ?? ""),
            .value(movie.ids.imdb ?? ""),
            .value(movie.ids.tmdb.map { String($0) } ?? ""), text(movie.ids.letterboxd ?? ""),
            text(movie.directors.joined(separator: ", ")),
        ]
    }

    private static func cells(of viewing: Viewing) -> [CSVWriter.Cell] {
        [
            .value(viewing.rating?.description ?? ""), .value(viewing.day?.description ?? ""),
            .value(viewing.day == nil ? "" : String(viewing.isRewatch)), text(viewing.tags),
            text(viewing.note),
        ]
    }

    /// A spreadsheet takes `\"` for the end of the cell, so in such a cell no later piece may start a formula either.
    private static func text(_ raw: String) -> CSVWriter.Cell {
        let scalars = raw.unicodeScalars.map { $0 == "\t" ? " " : $0 }
            .filter { $0.properties.generalCategory != .control || $0 == "\n" }
        let escaped = scalars.map { $0 == "\\" || $0 == "\"" ? "\\\($0)" : String($0) }.joined()
        guard scalars.contains("\"") else { return .text(escaped) }
        return .value(
            "\"" + escaped.replacing(/(^|[,;\n])(\s*[=+\-@])/) { "\($0.1)'\($0.2)" } + "\""
        )
    }
}
