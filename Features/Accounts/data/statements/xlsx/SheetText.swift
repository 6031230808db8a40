import CoreFiles

/// Writes the rows of a sheet as CSV, with each cell in its own column and each row on its line.
struct SheetText {
    /// A spreadsheet has no more rows than this.
    private static let rowLimit = 1_048_576
    private static let columnLimit = 200
    /// Cells can share a string, so a small workbook could otherwise grow without end.
    private static let byteLimit = FileStatementSource.megabyteLimit * 1_000_000
    private static let letterCount = 26

    private(set) var hasAmountsAsText = false

    private let cells: CellReader
    private var rows: [CSVRow] = []
    private var lastRowNumber = 0
    private var byteCount = 0

    init(cells: CellReader) {
        self.cells = cells
    }

    /// A sheet leaves out the empty cells at the end of a row, so all rows get the same width.
    var csv: [UInt8] {
        let width = rows.map(\.cells.count).max() ?? 0
        var bytes: [UInt8] = []
        var line = 1
        for row in rows {
            bytes += repeatElement(ASCII.lineFeed, count: row.line - line)
            bytes += (0..<width).map { Self.quoted(row[$0]) }.joined(separator: ",").utf8
            line = row.line
        }
        return bytes + [ASCII.lineFeed]
    }

    mutating func add(_ row: MarkupElement) throws(AccountsError) {
        let number = row.attributes["r"].flatMap { Int($0) } ?? lastRowNumber + 1
        guard number > lastRowNumber, number <= Self.rowLimit else {
            throw .statement(.damagedWorkbook)
        }
        lastRowNumber = number

        var texts: [String] = []
        var column = -1
        for cell in row.all("c") {
            column = cell.attributes["r"].flatMap(Self.column) ?? column + 1
            let text = try cells.text(of: cell).tidied
            guard !text.isEmpty else { continue }
            guard column < Self.columnLimit else {
                throw .statement(.tooManyColumns(limit: Self.columnLimit))
            }

            texts += repeatElement("", count: max(0, column + 1 - texts.count))
            texts[column] = text
            try note(text, isNumber: CellReader.holdsNumber(cell))
        }
        if !texts.isEmpty {
            rows.append(CSVRow(line: number, cells: texts))
        }
    }

    private mutating func note(_ text: String, isNumber: Bool) throws(AccountsError) {
        byteCount += text.utf8.count
        guard byteCount <= Self.byteLimit else { throw .statement(.damagedWorkbook) }

        if !isNumber, !hasAmountsAsText {
            hasAmountsAsText = WrittenAmount(text)?.isFormatted == true
        }
    }

    /// `C7` is in column 2, counting from 0. No column has more than three letters.
    private static func column(of reference: String) -> Int? {
        let letters = reference.uppercased().utf8.prefix(while: \.isLetter).prefix(3)
        var number = 0
        for letter in letters {
            number = number * letterCount + Int(letter) - Int(UInt8(ascii: "A")) + 1
        }
        return number > 0 ? number - 1 : nil
    }

    private static func quoted(_ text: String) -> String {
        guard !text.isEmpty else { return "" }
        return "\"" + (text.contains("\"") ? text.replacing("\"", with: "\"\"") : text) + "\""
    }
}
