import CoreDomain
import CoreFiles
import Foundation

/// Satchel's own export: an array with one `HistoryDTO` for each film.
enum DiaryJSON {
    static func write(_ diary: [History]) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return String(decoding: try encoder.encode(diary.map(HistoryDTO.init)), as: UTF8.self)
            + "\n"
    }

    static func read(_ stream: TextStream, name: String) throws -> DiaryFile {
        var (file, isDiary) = (DiaryFile(), false)
        try stream.forEachRecord(of: HistoryDTO.self) { record, number in
            guard number <= DiaryTable.rowLimit else {
                throw MoviesError.tooManyRows(file: name, limit: DiaryTable.rowLimit)
            }
            if case .value = record { isDiary = true }
            do throws(ImportSummary.Skip.Reason) { file.rows.append(try record.get().row()) } catch
            {
                file.skipped.append(ImportSummary.Skip(error, file: name, at: "record \(number)"))
            }
        }
        guard isDiary || file.skipped.isEmpty else { throw MoviesError.notADiary(file: name) }
        return file
    }
}
