/// One record of a CSV file.
public struct CSVRow: Equatable, Sendable {
    /// The line on which it starts, counting from 1.
    public let line: Int
    /// The cells, unquoted, and without spaces at either end.
    public var cells: [String]

    /// Makes a row from the cells of another kind of table.
    public init(line: Int, cells: [String]) {
        self.line = line
        self.cells = cells
    }

    /// The cell in that column. It is empty when the row is too short or there is no such column.
    public subscript(column: Int?) -> String {
        guard let column, cells.indices.contains(column) else { return "" }
        return cells[column]
    }
}
