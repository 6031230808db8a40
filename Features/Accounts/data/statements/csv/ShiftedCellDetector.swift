import CoreFiles

/// Notices a line whose cells have moved sideways because a comma was not quoted.
///
///     Date,Text,Amount
///     2026-03-03,Rent,-1,200.00     would be read as -1
///
/// Extra cells at the end of a text are harmless, so only the columns of money are checked.
struct ShiftedCellDetector {
    private static let digitsInAGroup = 3

    private let width: Int
    private let narrowestWidth: Int
    private let moneyColumns: [Int]
    private let textColumns: [Int]

    init(sample: CSVSample, layout: CSVLayout) {
        let moneyRoles: [ColumnRole] = [.amount, .debit, .credit, .fee, .balance]
        width = sample.columns.count
        narrowestWidth = sample.narrowestWidth
        moneyColumns = moneyRoles.compactMap(layout.roles.column).sorted()
        textColumns = layout.textColumns.payeeThenNotes
    }

    func isShifted(_ line: CSVRow) -> Bool {
        hasAmountPushedOut(line) || moneyColumns.contains { isCutInTwo(column: $0, of: line) }
    }

    /// Whether the line is too long, and has an amount just after the last column of money.
    private func hasAmountPushedOut(_ line: CSVRow) -> Bool {
        let extraCells = line.cells.dropFirst(width)
        guard !extraCells.allSatisfy(\.isEmpty), let last = moneyColumns.last else { return false }
        return WrittenAmount(line[last + 1]) != nil
    }

    private func isCutInTwo(column: Int, of line: CSVRow) -> Bool {
        let cell = line[column].utf8
        let nextCell = line[column + 1]
        guard cell.last?.isDigit == true,
            nextCell.utf8.first?.isDigit == true,
            !cell.contains(ASCII.point)
        else { return false }

        let hasExtraCells = line.cells.count > width
        let isLongerThanOthers = hasExtraCells && line.cells.count > narrowestWidth
        let isOutOfPlace = hasExtraCells || textColumns.contains(column + 1)
        let isSuspect = isLongerThanOthers || (isOutOfPlace && looksLikeEndOfAmount(nextCell))
        return isSuspect && WrittenAmount(nextCell) != nil
    }

    /// Whether it starts with three digits and a point, as `200.00` does.
    private func looksLikeEndOfAmount(_ cell: String) -> Bool {
        cell.utf8.prefix(while: \.isDigit).count == Self.digitsInAGroup
            && cell.utf8.dropFirst(Self.digitsInAGroup).first == ASCII.point
    }
}
