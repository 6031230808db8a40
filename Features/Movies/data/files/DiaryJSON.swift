import CoreFiles
import Foundation

/// The app's own export, which is an array with an object for each film.
///
/// A film names the lists that it is on, so a list without films is an object of its own:
///
///     {"empty_list": "Noir", "description": ""}
enum DiaryJSON {
    private struct EmptyListDTO: Codable {
        enum CodingKeys: String, CodingKey {
            case name = "empty_list"
            case description
        }

        let name: String
        let description: String?
    }

    private enum RecordDTO: Decodable {
        case film(HistoryDTO)
        case emptyList(EmptyListDTO)

        init(from decoder: any Decoder) throws {
            if try decoder.container(keyedBy: EmptyListDTO.CodingKeys.self).contains(.name) {
                self = .emptyList(try EmptyListDTO(from: decoder))
            } else {
                self = .film(try HistoryDTO(from: decoder))
            }
        }
    }

    private struct DocumentDTO: Encodable {
        let films: [ExportedHistoryDTO]
        let emptyLists: [EmptyListDTO]

        func encode(to encoder: any Encoder) throws {
            var records = encoder.unkeyedContainer()
            try records.encode(contentsOf: films)
            try records.encode(contentsOf: emptyLists)
        }
    }

    static func write(_ diary: DiaryContents) throws -> String {
        let listings = listingsByMovieID(in: diary.lists)
        let films = diary.histories.map { history in
            ExportedHistoryDTO(history: history, listings: listings[history.movie.id] ?? [])
        }
        let emptyLists = diary.lists.filter(\.entries.isEmpty).map { list in
            EmptyListDTO(name: list.name, description: list.description)
        }
        return try JSONWriter.text(of: DocumentDTO(films: films, emptyLists: emptyLists))
    }

    static func read(_ stream: TextStream, name: String) throws -> DiaryFile {
        var file = DiaryFile()
        var hasShapeOfDiary = false
        try stream.forEachRecord(of: RecordDTO.self) { record, number in
            guard number <= DiaryTable.mostRows else {
                throw MoviesError.tooManyRows(file: name, limit: DiaryTable.mostRows)
            }
            do throws(SkippedRow.Reason) {
                let value = try record.get()
                hasShapeOfDiary = true
                try add(value, number: number, to: &file, named: name)
            } catch {
                file.skipped.append(SkippedRow(error, file: name, at: .record(number)))
            }
        }
        guard hasShapeOfDiary || file.skipped.isEmpty else {
            throw MoviesError.notADiary(file: name)
        }
        return file
    }

    private static func add(
        _ record: RecordDTO,
        number: Int,
        to file: inout DiaryFile,
        named name: String
    ) throws(SkippedRow.Reason) {
        switch record {
        case .emptyList(let list):
            file.emptyLists.append(MovieList(name: list.name, description: list.description ?? ""))
        case .film(let history):
            let row = try history.row()
            file.rows.append(row)
            for reason in history.film.fields.unreadableValues(leftOutOf: row.facts) {
                file.incomplete.append(SkippedRow(reason, file: name, at: .record(number)))
            }
        }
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
