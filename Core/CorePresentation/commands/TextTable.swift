/// Aligned columns for the text of a report.
public struct TextTable: Sendable {
    /// A column's heading. A plain string aligns the column to the left.
    public struct Heading: ExpressibleByStringLiteral, Sendable {
        let title: String
        var isRight = false

        /// A column that is aligned to the left.
        public init(stringLiteral title: String) { self.title = title }

        /// A column that is aligned to the right, as numbers are.
        public static func right(_ title: String) -> Heading {
            var heading = Heading(stringLiteral: title)
            heading.isRight = true
            return heading
        }
    }

    private let headings: [Heading]

    /// If every title is empty, there is no heading line.
    public init(_ headings: Heading...) { self.headings = headings }

    /// One line for each row, or `empty` if there is none.
    public func text(_ rows: [[String]], empty: String = "") -> String {
        guard !rows.isEmpty else { return empty }
        let titles = headings.map(\.title)
        let lines =
            (titles.allSatisfy(\.isEmpty) ? [] : [titles]) + rows.map { $0.map { $0.printable() } }
        var widths = headings.map { _ in 0 }
        for line in lines {
            // One very long cell overflows, so that it does not push every other row off the screen.
            for (column, cell) in zip(widths.indices, line) {
                widths[column] = max(widths[column], min(60, cell.cellWidth))
            }
        }
        return lines.map { line in
            var text = ""
            for (column, cell) in zip(widths.indices, line) {
                let padding = String(repeating: " ", count: max(0, widths[column] - cell.cellWidth))
                text += (headings[column].isRight ? padding + cell : cell + padding) + "  "
            }
            while text.utf8.last == UInt8(ascii: " ") { text.unicodeScalars.removeLast() }
            return text
        }
        .joined(separator: "\n")
    }
}
