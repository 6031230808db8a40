import CoreFiles
import Foundation

/// The app's own export, which is an array with an object for each film.
enum DiaryJSON {
    static func write(_ diary: [History]) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        let data = try encoder.encode(diary.map(ExportedHistoryDTO.init))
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
                file.rows.append(try history.row())
            } catch {
                file.skipped.append(SkippedRow(error, file: name, at: .record(number)))
            }
        }
        guard hasShapeOfDiary || file.skipped.isEmpty else {
            throw MoviesError.notADiary(file: name)
        }
        return file
    }
}
