import CoreDomain
import CoreFiles

/// Reads a table that has one poem to a row.
///
///     title,author,content
///     Dusk,John Clare,"The hedge is white,
///     the lane is long."
struct CSVPoems {
    /// A spreadsheet may have a title and a few remarks above its header.
    private static let mostRowsAboveHeader = 10

    private var reader: CSVReader
    private let titleColumn: Int?
    private let authorColumn: Int?
    private let textColumn: Int
    private let columnCount: Int

    /// Fails if the table has no column for the text.
    init?(bytes: [UInt8]) throws(Fault) {
        var reader = CSVReader(bytes: bytes)
        for _ in 0...Self.mostRowsAboveHeader {
            guard let header = try reader.next()?.cells else { return nil }
            guard let textColumn = PoemField.text.index(among: header) else { continue }

            self.reader = reader
            self.textColumn = textColumn
            titleColumn = PoemField.title.index(among: header)
            authorColumn = PoemField.author.index(among: header)
            columnCount = header.count
            return
        }
        return nil
    }

    /// Whether the text starts with a header such as `title,author,content`.
    static func startsWithHeader(_ bytes: [UInt8]) -> Bool {
        let firstLine = String(decoding: bytes.prefix { $0 != UInt8(ascii: "\n") }, as: UTF8.self)
        let names = firstLine.split(whereSeparator: ",;\t|".contains).map(String.init)
        let hasTitleOrPoet = [PoemField.title, .author].contains { $0.index(among: names) != nil }
        return hasTitleOrPoet && PoemField.text.index(among: names) != nil
    }

    /// Passes each row with the line that it starts on. The record is `nil` where the row has more
    /// cells than the header, as it does when a comma in the verse was not quoted.
    mutating func forEachRecord(_ body: (PoemDTO?, _ line: Int) throws -> Void) throws {
        while let row = try reader.next() {
            let record = PoemDTO(
                title: row[titleColumn].nonBlank,
                author: row[authorColumn].nonBlank,
                lines: [row[textColumn]]
            )
            let fitsHeader = row.cells.dropFirst(columnCount).allSatisfy(\.isEmpty)
            try body(fitsHeader ? record : nil, row.line)
        }
    }
}
