/// Builds CSV that is safe to open in a spreadsheet.
public struct CSVWriter {
    /// One cell. Only text is guarded against being read as a formula, so that a negative number stays a number.
    public enum Cell {
        /// Anything that a user or a file supplied.
        case text(String)
        /// A number or a date that the program wrote itself.
        case value(String)
    }

    /// The document so far, each row ending in a line feed.
    public private(set) var text = ""

    /// Starts with a header row.
    public init(header: [String]) { append(header.map(Cell.text)) }

    /// Adds a row.
    public mutating func append(_ cells: [Cell]) {
        text += cells.map(Self.written).joined(separator: ",") + "\n"
    }

    /// Takes off the apostrophe that `append` put before text that would otherwise be a formula.
    public static func unguarded(_ cell: String) -> String {
        cell.unicodeScalars.first == "'" && looksLikeFormula(cell)
            ? String(cell.unicodeScalars.dropFirst()) : cell
    }

    private static func looksLikeFormula(_ text: String) -> Bool {
        let first = text.unicodeScalars.first { $0 != "'" && !$0.properties.isWhitespace }
        return first.map("=+-@".unicodeScalars.contains) ?? false
    }

    private static func written(_ cell: Cell) -> String {
        switch cell {
        case .value(let value): return value
        case .text(let raw):
            var text = raw
            text.unicodeScalars.removeAll {
                $0.properties.generalCategory == .control && $0 != "\n" && $0 != "\t"
            }
            if looksLikeFormula(text) { text = "'" + text }
            guard text.utf8.contains(where: ",;\"\n\t".utf8.contains) else { return text }
            return "\"" + text.unicodeScalars.map { $0 == "\"" ? "\"\"" : String($0) }.joined()
                + "\""
        }
    }
}
