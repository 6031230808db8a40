/// Builds CSV that is safe to open in a spreadsheet.
///
///     var csv = CSVWriter(header: ["Payee", "Amount"])
///     csv.append([.text("=Corner Shop"), .value("-4.50")])  // '=Corner Shop,-4.50
///     try OutputFile.write(csv.text, to: path)
public struct CSVWriter {
    /// One cell. Only text is guarded against being read as a formula, so that a negative number
    /// stays a number.
    public enum Cell {
        /// Anything that a user or a file supplied.
        case text(String)
        /// A number or a date that the program wrote itself.
        case value(String)
    }

    /// A spreadsheet runs a cell that starts with one of these.
    private static let formulaStarts = "=+-@".unicodeScalars
    /// Semicolons and tabs are here because a spreadsheet may take them for the separator.
    private static let bytesThatNeedQuotes = ",;\"\n\t".utf8

    /// The document so far. Each row ends in a line feed.
    public private(set) var text = ""

    /// Starts with a header row.
    public init(header: [String]) {
        append(header.map(Cell.text))
    }

    /// Adds a row.
    public mutating func append(_ cells: [Cell]) {
        text += cells.map(Self.encode).joined(separator: ",") + "\n"
    }

    /// Takes off the apostrophe that `append` put before text that would otherwise be a formula.
    public static func unguarded(_ cell: String) -> String {
        guard cell.unicodeScalars.first == "'", looksLikeFormula(cell) else { return cell }
        return String(cell.unicodeScalars.dropFirst())
    }

    private static func encode(_ cell: Cell) -> String {
        switch cell {
        case .value(let value):
            return value
        case .text(let text):
            let printable = removingControlCodes(from: text)
            let guarded = looksLikeFormula(printable) ? "'" + printable : printable
            return quotedIfNeeded(guarded)
        }
    }

    private static func removingControlCodes(from text: String) -> String {
        var result = text
        result.unicodeScalars.removeAll { scalar in
            scalar.properties.generalCategory == .control && scalar != "\n" && scalar != "\t"
        }
        return result
    }

    /// Looks past apostrophes, so that text which starts with `'=` gets a guard of its own and
    /// reads back unchanged.
    private static func looksLikeFormula(_ text: String) -> Bool {
        let firstSign = text.unicodeScalars.first { scalar in
            scalar != "'" && !scalar.properties.isWhitespace
        }
        guard let firstSign else { return false }
        return formulaStarts.contains(firstSign)
    }

    private static func quotedIfNeeded(_ text: String) -> String {
        guard text.utf8.contains(where: bytesThatNeedQuotes.contains) else { return text }

        var quoted = "\""
        for scalar in text.unicodeScalars {
            quoted.unicodeScalars.append(scalar)
            if scalar == "\"" {
                quoted.unicodeScalars.append(scalar)
            }
        }
        return quoted + "\""
    }
}
