import CoreDomain
import CoreFiles

/// The films of one CSV file, below whatever stands above their header.
struct DiaryTable {
    /// Only the cells that mean something are kept.
    struct Row {
        let line: Int
        let cells: [FieldName: String]
        let fitsHeader: Bool

        func fields() throws(Fields.Problem) -> Fields {
            guard fitsHeader else { throw .malformed }
            return Fields { CSVWriter.unguarded(cells[$0] ?? "") }
        }
    }

    static let rowLimit = 250_000

    let name: String
    /// Whether it is in the format that Letterboxd imports, and so `export` writes.
    let isImportFormat: Bool
    private let columns: [FieldName: Int]
    private(set) var rows: [Row] = []

    init(_ stream: TextStream, name: String) throws {
        var bytes: [UInt8] = []
        while let piece = try stream.next() { bytes += piece }
        isImportFormat = ["WatchedDate", "LetterboxdURI"].contains {
            bytes.prefix(500).contains($0.utf8)
        }
        let isResaved = isImportFormat && BackslashEscapes.areResaved(in: bytes)
        var csv = CSVReader(
            bytes: isImportFormat && !isResaved ? BackslashEscapes.doubled(bytes) : bytes
        )
        guard let header = try Self.header(in: &csv) else {
            throw MoviesError.notADiary(file: name)
        }
        (self.name, columns) = (name, FieldName.positions(in: header))
        guard !has(.isAdult) else { throw MoviesError.notADiary(file: name) }
        while let row = try csv.next() {
            guard rows.count < Self.rowLimit else {
                throw MoviesError.tooManyRows(file: name, limit: Self.rowLimit)
            }
            guard row.cells != header else { continue }
            let fits =
                row.cells.count > 1 && row.cells.dropFirst(header.count).allSatisfy(\.isEmpty)
            let cells = columns.mapValues {
                isResaved ? BackslashEscapes.restored(row[$0]) : row[$0]
            }
            rows.append(Row(line: row.line, cells: cells, fitsHeader: fits))
        }
    }

    func has(_ column: FieldName) -> Bool { columns[column] != nil }

    var dates: [WrittenDate] {
        cells([.entered, .ratedOn, .watchedOn]).compactMap(WrittenDate.init)
    }

    /// One order for the whole file, which a spreadsheet may have re-saved with its own spelling of dates.
    func dateOrder(of used: [FieldName]) throws(MoviesError) -> DateOrder {
        let fitting = WrittenDate.orders(fitting: cells(used).compactMap(WrittenDate.init))
        if fitting.count == 1, let order = fitting.first { return order }
        let byAll = WrittenDate.orders(fitting: dates)
        if byAll.count == 1, let order = byAll.first { return order }
        let example = cells(used).sorted().first {
            WrittenDate($0).map { $0.day(in: .dmy) != $0.day(in: .mdy) } ?? false
        }
        throw .dateOrderUnknown(file: name, example: example ?? cells(used).max() ?? "")
    }

    private func cells(_ wanted: [FieldName]) -> Set<String> {
        Set(rows.flatMap { row in wanted.compactMap { row.cells[$0] } })
    }

    /// A Letterboxd list starts with a table about the list itself, which has a name but no year.
    private static func header(in csv: inout CSVReader) throws -> [String]? {
        for _ in 1...50 {
            guard let cells = try csv.next()?.cells else { break }
            let found = FieldName.positions(in: cells)
            if found[.title] != nil,
                [.year, .imdb, .tmdb, .letterboxd].contains(where: found.keys.contains)
            {
                return cells
            }
        }
        return nil
    }
}
