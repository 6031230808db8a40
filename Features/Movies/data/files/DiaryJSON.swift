import CoreFiles
import Foundation

/// The app's own export, which is an array with an object for each film.
enum DiaryJSON {
    static func write(_ diary: DiaryContents) throws -> String {
        let listings = listingsByMovieID(in: diary.lists)
        let films = diary.histories.map { history in
            ExportedHistoryDTO(history: history, listings: listings[history.movie.id] ?? [])
        }
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        let data = try encoder.encode(films)
        return String(decoding: data, as: UTF8.self) + "\n"
    }

    static func read(_ stream: TextStream, name: String) throws -> DiaryFile {
        var file = DiaryFile()
        var hasShapeOfDiary = false
        try stream.forEachRecord(of: HistoryDTO.self) { record, number in
            guard number <= DiaryTable.mostRows else {
                throw MoviesError.tooManyRows(file: name, limit: DiaryTable.mostRows)
            }
            do throws(SkippedRow.Reason) {
                let history = try record.get()
                hasShapeOfDiary = true
                let row = try history.row()
                file.rows.append(row)
                for reason in history.film.fields.unreadableValues(leftOutOf: row.facts) {
                    file.incomplete.append(SkippedRow(reason, file: name, at: .record(number)))
                }
            } catch {
                file.skipped.append(SkippedRow(error, file: name, at: .record(number)))
            }
        }
        guard hasShapeOfDiary || file.skipped.isEmpty else {
            throw MoviesError.notADiary(file: name)
        }
        return file
    }

    private static func listingsByMovieID(in lists: [MovieList]) -> [Int: [DiaryRow.Listing]] {
        var listings: [Int: [DiaryRow.Listing]] = [:]
        for list in lists {
            for (position, entry) in zip(1..., list.entries) {
                let listing = DiaryRow.Listing(
                    listName: list.name,
                    listDescription: list.description,
                    position: position,
                    note: entry.note
                )
                listings[entry.movie.id, default: []].append(listing)
            }
        }
        return listings
    }
}
