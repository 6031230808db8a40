import CoreDomain
import CoreFiles

/// One of IMDb's TSV files. They have no quoting, so a title can open a quote and never close it.
struct IMDbDataset {
    private static let tab = UInt8(ascii: "\t")
    private static let space = UInt8(ascii: " ")
    /// This is how IMDb writes that there is no value.
    private static let noValue = Array("\\N".utf8)
    /// People put a title or a few blank lines above the header, but not more than this.
    private static let lastHeaderLine = 10

    let name: String
    let stream: TextStream
    private let columns: [FieldName: Int]
    private let columnCount: Int
    private let headerLine: Int

    /// Returns `nil` unless a header with `tconst` or `nconst` comes near the start.
    init?(_ stream: TextStream, name: String) throws {
        let lines = try stream.peek().split(
            separator: UInt8(ascii: "\n"),
            maxSplits: Self.lastHeaderLine,
            omittingEmptySubsequences: false
        )
        let rows = lines.prefix(Self.lastHeaderLine).map(Self.cells)
        guard let index = rows.firstIndex(where: Self.isHeader)
        else { return nil }

        // A quoted header shows that a spreadsheet has saved the file, and then the quote marks
        // of titles cannot be told from its quoting.
        guard !lines[index].contains(UInt8(ascii: "\"")) else { return nil }

        self.name = name
        self.stream = stream
        columns = FieldName.positions(in: rows[index])
        columnCount = rows[index].count
        headerLine = index + 1
    }

    /// Whether this is `title.basics.tsv`.
    var isBasics: Bool {
        columns[.title] != nil && columns[.type] != nil
    }

    /// Whether this is `title.ratings.tsv`.
    var isRatings: Bool {
        columns[.score] != nil && columns[.votes] != nil && columns[.title] == nil
    }

    func has(_ field: FieldName) -> Bool {
        columns[field] != nil
    }

    /// Passes each row, or `nil` for one that does not fit the header.
    ///
    /// A cell becomes text only when it is asked for, which spares most of the work on the
    /// nineteen rows in twenty that are not films. The fields are valid only during the call.
    func forEachRow(_ body: (Fields?, _ line: Int) throws -> Void) throws {
        var currentLine = ArraySlice<UInt8>()
        var boundaries: [Int] = []
        let positions = FieldName.allCases.map { columns[$0] }
        let fields = Fields { field in
            guard let column = positions[field.rawValue] else { return "" }
            return Self.text(of: currentLine[boundaries[column] + 1..<boundaries[column + 1]])
        }

        try stream.forEachLine { line, number in
            guard number > headerLine, !Self.isBlank(line) else { return }
            currentLine = line
            // Holding on to the line would make the stream copy its buffer.
            defer { currentLine = [] }

            Self.findCellBoundaries(in: line, reusing: &boundaries)
            let hasEveryCell = boundaries.count > columnCount
            let fitsHeader = hasEveryCell && Self.isBlank(line[boundaries[columnCount]...])
            try body(fitsHeader ? fields : nil, number)
        }
    }

    /// Finds the index before the line, that of each tab, and the index after the line.
    private static func findCellBoundaries(
        in line: ArraySlice<UInt8>,
        reusing boundaries: inout [Int]
    ) {
        boundaries.removeAll(keepingCapacity: true)
        boundaries.append(line.startIndex - 1)
        line.withUnsafeBufferPointer { buffer in
            for offset in buffer.indices where buffer[offset] == tab {
                boundaries.append(line.startIndex + offset)
            }
        }
        boundaries.append(line.endIndex)
    }

    private static func isHeader(_ cells: [String]) -> Bool {
        let columns = FieldName.positions(in: cells)
        return columns[.imdb] != nil || columns[.personID] != nil
    }

    private static func isBlank(_ bytes: ArraySlice<UInt8>) -> Bool {
        bytes.allSatisfy { $0 <= space }
    }

    private static func cells(of line: ArraySlice<UInt8>) -> [String] {
        line.split(separator: tab, omittingEmptySubsequences: false).map(text)
    }

    private static func text(of cell: ArraySlice<UInt8>) -> String {
        guard !cell.elementsEqual(noValue) else { return "" }
        let text = String(decoding: cell, as: UTF8.self)
        let isPadded = cell.first == space || cell.last == space
        return isPadded ? text.trimmed : text
    }
}
