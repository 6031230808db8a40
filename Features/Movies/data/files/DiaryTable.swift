import CoreDomain
import CoreFiles

/// The rows of one CSV file of films, below whatever stands above their header.
struct DiaryTable {
    /// A row, with only the cells that mean something.
    struct Row {
        let line: Int
        let cells: [FieldName: String]
        let fitsHeader: Bool

        func fields() throws(SkippedRow.Reason) -> Fields {
            guard fitsHeader else { throw .malformed }
            return Fields { CSVWriter.unguarded(cells[$0] ?? "") }
        }
    }

    /// The rows are held in memory, and nobody has seen this many films.
    static let mostRows = 250_000
    /// Titles, notes and a list's description above the header take fewer rows than this.
    private static let lastHeaderRow = 50
    /// Only Letterboxd's import format writes these names without a space.
    private static let importFormatNames = ["WatchedDate", "LetterboxdURI"]
    /// The header of the import format ends within this many bytes.
    private static let importHeaderLength = 500

    let name: String
    /// Whether it is in the format that Letterboxd imports, which is the one that `export` writes.
    let isImportFormat: Bool
    private let columns: [FieldName: Int]
    private(set) var rows: [Row] = []

    init(_ stream: TextStream, name: String) throws {
        var bytes: [UInt8] = []
        while let piece = try stream.next() {
            bytes += piece
        }
        let start = bytes.prefix(Self.importHeaderLength)
        let isImportFormat = Self.importFormatNames.contains { start.contains($0.utf8) }
        let isResaved = isImportFormat && BackslashEscapes.wereSavedBySpreadsheet(in: bytes)
        if isImportFormat, !isResaved {
            bytes = BackslashEscapes.convertToPlainCSV(bytes)
        }

        var csv = CSVReader(bytes: bytes)
        guard let header = try Self.findHeader(in: &csv) else {
            throw MoviesError.notADiary(file: name)
        }
        self.name = name
        self.isImportFormat = isImportFormat
        columns = FieldName.positions(in: header)

        // Only IMDb's catalogue has this column.
        guard !has(.isAdult) else { throw MoviesError.notADiary(file: name) }
        try readRows(from: &csv, header: header, isResaved: isResaved)
    }

    static func onlyOrder(fitting dates: [WrittenDate]) -> DateOrder? {
        let orders = WrittenDate.orders(fitting: dates)
        return orders.count == 1 ? orders.first : nil
    }

    /// The dates of every column.
    var dates: [WrittenDate] {
        cells(in: [.entered, .ratedOn, .watchedOn]).compactMap(WrittenDate.init)
    }

    func has(_ field: FieldName) -> Bool {
        columns[field] != nil
    }

    /// Returns the order that these columns show, or else the one that all the columns show.
    func dateOrder(of fields: [FieldName]) -> DateOrder? {
        let usedDates = cells(in: fields).compactMap(WrittenDate.init)
        return Self.onlyOrder(fitting: usedDates) ?? Self.onlyOrder(fitting: dates)
    }

    /// Returns a date to show the user when `dateOrder(of:)` has no answer.
    func ambiguousDate(in fields: [FieldName]) -> String {
        let texts = cells(in: fields).sorted()
        for text in texts {
            if let date = WrittenDate(text), date.day(in: .dmy) != date.day(in: .mdy) {
                return text
            }
        }
        return texts.last ?? ""
    }

    private func cells(in fields: [FieldName]) -> Set<String> {
        Set(rows.flatMap { row in fields.compactMap { row.cells[$0] } })
    }

    private mutating func readRows(
        from csv: inout CSVReader,
        header: [String],
        isResaved: Bool
    ) throws {
        while let row = try csv.next() {
            guard rows.count < Self.mostRows else {
                throw MoviesError.tooManyRows(file: name, limit: Self.mostRows)
            }
            // Files that were pasted together repeat their header.
            guard row.cells != header else { continue }

            let extraCells = row.cells.dropFirst(header.count)
            let fitsHeader = row.cells.count > 1 && extraCells.allSatisfy(\.isEmpty)
            let cells = columns.mapValues { column in
                isResaved ? BackslashEscapes.restore(row[column]) : row[column]
            }
            rows.append(Row(line: row.line, cells: cells, fitsHeader: fitsHeader))
        }
    }

    /// A Letterboxd list starts with a table about the list itself, which has a name but no year.
    private static func findHeader(in csv: inout CSVReader) throws -> [String]? {
        let identifyingFields: [FieldName] = [.year, .imdb, .tmdb, .letterboxd]
        for _ in 1...lastHeaderRow {
            guard let cells = try csv.next()?.cells else { break }
            let fields = FieldName.positions(in: cells).keys
            if fields.contains(.title), identifyingFields.contains(where: fields.contains) {
                return cells
            }
        }
        return nil
    }
}
