import CoreFiles

/// Writes the CSV that Letterboxd's importer takes, in parts that each have the header.
enum LetterboxdCSV {
    /// Letterboxd refuses a file with more bytes.
    static let largestFile = 1_000_000
    private static let filmHeader = [
        "Title", "Year", "imdbID", "tmdbID", "LetterboxdURI", "Directors",
    ]
    private static let viewingHeader = ["Rating", "WatchedDate", "Rewatch", "Tags", "Review"]

    /// Writes a row for each viewing.
    static func watched(_ diary: [History], partSize: Int) -> [String] {
        let rows = diary.filter(\.isWatched).flatMap { history in
            viewingsToWrite(of: history).map { cells(of: history.movie) + cells(of: $0) }
        }
        return parts(header: filmHeader + viewingHeader, rows: rows, size: partSize)
    }

    static func watchlist(_ diary: [History], partSize: Int) -> [String] {
        let rows = diary.filter(\.isOnWatchlist).map { cells(of: $0.movie) }
        return parts(header: filmHeader, rows: rows, size: partSize)
    }

    /// Letterboxd keeps the order of the rows, and takes `Review` for a film's note.
    static func list(_ list: MovieList, partSize: Int) -> [String] {
        let rows = zip(1..., list.entries).map { position, entry in
            [.value(String(position))] + cells(of: entry.movie) + [textCell(entry.note)]
        }
        return parts(header: ["Position"] + filmHeader + ["Review"], rows: rows, size: partSize)
    }

    /// A film's last row sets its rating, so a row without a date may have to follow to do that.
    private static func viewingsToWrite(of history: History) -> [Viewing] {
        guard let rating = history.rating, history.viewings.last?.rating != rating else {
            return history.viewings
        }
        return history.viewings.filter { !$0.isBlank } + [Viewing(rating: rating)]
    }

    private static func parts(header: [String], rows: [[CSVWriter.Cell]], size: Int) -> [String] {
        let headerOnly = CSVWriter(header: header)
        var fullParts: [String] = []
        var part = headerOnly.text
        for row in rows {
            var writer = headerOnly
            writer.append(row)
            let line = writer.text.dropFirst(headerOnly.text.count)
            if part.utf8.count + line.utf8.count > size {
                fullParts.append(part)
                part = headerOnly.text
            }
            part += line
        }
        return fullParts + [part]
    }

    private static func cells(of movie: Movie) -> [CSVWriter.Cell] {
        [
            textCell(movie.isUntitled ? "" : movie.title),
            .value(movie.year?.description ?? ""),
            .value(movie.ids.imdb ?? ""),
            .value(movie.ids.tmdb?.description ?? ""),
            textCell(movie.ids.letterboxd ?? ""),
            textCell(movie.directors.joined(separator: ", ")),
        ]
    }

    private static func cells(of viewing: Viewing) -> [CSVWriter.Cell] {
        [
            .value(viewing.rating?.description ?? ""),
            .value(viewing.day?.description ?? ""),
            .value(viewing.day == nil ? "" : String(viewing.isRewatch)),
            textCell(viewing.tags),
            textCell(viewing.note),
        ]
    }

    private static func textCell(_ text: String) -> CSVWriter.Cell {
        let escaped = text.unicodeScalars.map(escape).joined()
        guard text.unicodeScalars.contains("\"") else { return .text(escaped) }

        // A spreadsheet takes `\"` for the end of the cell, so in `a\",=1+1` it would find a
        // formula. Every piece that could become a cell gets the guarding apostrophe.
        let formulaStart = /(?<separator>^|[,;\n])(?<formula>\s*[=+\-@])/
        let guarded = escaped.replacing(formulaStart) { match in
            "\(match.output.separator)'\(match.output.formula)"
        }
        return .value("\"\(guarded)\"")
    }

    private static func escape(_ scalar: Unicode.Scalar) -> String {
        switch scalar {
        case "\\", "\"": "\\\(scalar)"
        case "\t": " "
        case "\n": "\n"
        default: scalar.properties.generalCategory == .control ? "" : String(scalar)
        }
    }
}
