/// Aligned columns for the text of a report.
///
///     TextTable("Title", .right("Pages"))
///         .text(books.map { [$0.title, "\($0.pages)"] }, empty: "There are no books.")
public struct TextTable: Sendable {
    /// A column's heading. A plain string aligns the column to the left.
    public struct Heading: ExpressibleByStringLiteral, Sendable {
        let title: String
        var isRightAligned = false

        /// A column that is aligned to the left.
        public init(stringLiteral title: String) {
            self.title = title
        }

        /// A column that is aligned to the right, as numbers are.
        public static func right(_ title: String) -> Heading {
            var heading = Heading(stringLiteral: title)
            heading.isRightAligned = true
            return heading
        }
    }

    /// A longer cell overflows its column, so that it does not push every other row off the screen.
    private static let widestColumn = 60
    private static let gap = "  "

    private let headings: [Heading]

    /// If every title is empty, there is no heading line.
    public init(_ headings: Heading...) {
        self.headings = headings
    }

    /// For a table whose columns depend on the data.
    public init(headings: [Heading]) {
        self.headings = headings
    }

    /// One line for each row, or `empty` if there is none.
    public func text(_ rows: [[String]], empty: String = "") -> String {
        guard !rows.isEmpty else { return empty }

        var lines = rows.map { row in row.map { $0.printable() } }
        let titles = headings.map(\.title)
        if !titles.allSatisfy(\.isEmpty) {
            lines.insert(titles, at: 0)
        }

        let widths = columnWidths(of: lines)
        return lines.map { aligned($0, to: widths) }.joined(separator: "\n")
    }

    private func columnWidths(of lines: [[String]]) -> [Int] {
        var widths = [Int](repeating: 0, count: headings.count)
        for line in lines {
            for (column, cell) in zip(widths.indices, line) {
                widths[column] = max(widths[column], min(cell.cellWidth, Self.widestColumn))
            }
        }
        return widths
    }

    private func aligned(_ cells: [String], to widths: [Int]) -> String {
        var line = ""
        for (column, cell) in zip(widths.indices, cells) {
            let padding = String(repeating: " ", count: max(0, widths[column] - cell.cellWidth))
            line += headings[column].isRightAligned ? padding + cell : cell + padding
            line += Self.gap
        }
        return withoutSpacesAtEnd(line)
    }

    /// Removing the spaces one by one would take most of the time of a long table.
    private func withoutSpacesAtEnd(_ line: String) -> String {
        let spaceCount = line.utf8.reversed().prefix { $0 == UInt8(ascii: " ") }.count
        return String(decoding: line.utf8.dropLast(spaceCount), as: UTF8.self)
    }
}
