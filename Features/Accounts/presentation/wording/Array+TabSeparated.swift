extension [String] {
    /// One line for the clipboard, which a spreadsheet pastes as a row of cells.
    var tabSeparated: String {
        map(Self.cell).joined(separator: "\t")
    }

    /// A bank's text must neither break the row nor run as a formula. An amount keeps its sign.
    private static func cell(_ text: String) -> String {
        let oneLine = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        guard let first = oneLine.first, "=+-@".contains(first) else { return oneLine }

        let isAmount = oneLine.wholeMatch(of: /[+-][0-9.,]+( [A-Z]{3})?/) != nil
        return isAmount ? oneLine : "'" + oneLine
    }
}
