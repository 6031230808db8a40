import CoreDomain
import CoreFiles

/// The rows of one table of films, below whatever stands above their header.
struct DiaryTable {
    /// A row, with only the cells that mean something.
    struct Row {
        let line: Int
        let cells: [FieldName: String]
        let fitsHeader: Bool

        func fields() throws(SkippedRow.Reason) -> Fields {
            guard fitsHeader else { throw .malformed }
            return Fields { CSVWriter.unguarded(cells[$0, default: ""].withoutTerminalCodes) }
        }
    }

    /// The rows are held in memory, and nobody has seen this many films.
    static let mostRows = 250_000
    /// Only Letterboxd's import format writes these names without a space.
    private static let importFormatNames = ["WatchedDate", "LetterboxdURI"]
    /// The header of the import format ends within this many bytes.
    private static let importHeaderLength = 500

    let name: String
    let header: DiaryHeader
    let columns: DiaryColumns
    /// Whether it is in the format that Letterboxd imports, which is the one that `export` writes.
    let isImportFormat: Bool
    let rows: [Row]

    /// Reads CSV.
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
        var lines: [Line] = []
        while let row = try csv.next() {
            guard lines.count <= Self.mostRows else {
                throw MoviesError.tooManyRows(file: name, limit: Self.mostRows)
            }
            let cells = isResaved ? row.cells.map(BackslashEscapes.restore) : row.cells
            lines.append(Line(number: row.line, cells: cells))
        }
        if DiaryHeader(findingIn: lines) == nil, let titles = TitleList.lines(in: bytes) {
            lines = titles
        }
        try self.init(lines, name: name, isImportFormat: isImportFormat)
    }

    init(_ lines: [Line], name: String, isImportFormat: Bool = false) throws {
        guard let header = DiaryHeader(findingIn: lines) else {
            throw MoviesError.notADiary(file: name)
        }
        // Files that were pasted together repeat their header.
        let body = lines.dropFirst(header.index + 1).filter { $0.cells != header.names }
        let totalsLine = body.last.flatMap { line in line.isTotals ? line.number : nil }
        let columns = DiaryColumns(
            header: header.names,
            rows: body.filter { $0.number != totalsLine }
        )
        // Only IMDb's catalogue has this column.
        guard columns[.isAdult] == nil else { throw MoviesError.notADiary(file: name) }

        self.name = name
        self.header = header
        self.columns = columns
        self.isImportFormat = isImportFormat
        let positions = columns.positions
        rows = body.map { line in
            Row(
                line: line.number,
                cells: positions.mapValues { line[$0] },
                fitsHeader: header.fits(line) && line.number != totalsLine
            )
        }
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

    /// Whether most rows have a rating.
    var isMostlyRated: Bool {
        let ratingCounts = [.stars, .outOfTen].map { columns[$0]?.cells.count ?? 0 }
        return ratingCounts.reduce(0, +) * 2 > rows.count
    }

    /// A rating to show the user when the scale is in doubt.
    var exampleRating: String {
        rows.lazy.compactMap { $0.cells[.stars]?.nonBlank }.first ?? ""
    }

    private func cells(in fields: [FieldName]) -> Set<String> {
        Set(rows.flatMap { row in fields.compactMap { row.cells[$0] } })
    }
}

extension DiaryTable {
    /// A row as the file has it.
    struct Line {
        let number: Int
        let cells: [String]

        /// Whether it starts as the row of sums does that people add in a spreadsheet.
        var isTotals: Bool {
            ["total", "totals", "sum"].contains(self[0].foldedLettersAndDigits)
        }

        /// A cell beyond the row's end is empty.
        subscript(column: Int) -> String {
            column < cells.count ? cells[column] : ""
        }
    }
}
