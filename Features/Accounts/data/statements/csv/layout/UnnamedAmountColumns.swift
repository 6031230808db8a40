/// The readings that the cells alone allow, for a file whose headings are missing or unknown.
///
///     2026-03-01,Shop,-5.00     one full column is a signed amount
///     2026-03-02,Wages,9.00
///
///     2026-03-01,Shop,5.00,     two that take turns are money out and money in
///     2026-03-02,Wages,,9.00
struct UnnamedAmountColumns {
    /// Every pair of columns is compared, so only the first are tried. Amounts stand early in a
    /// row, and `--columns` names any other.
    private static let mostMoneyColumns = 8
    private static let mostPartnerColumns = 12
    /// One row in ten may be a balance or a total that has no amount.
    private static let leastPercentOfRows = 90
    /// Even a short file may have an opening and a closing balance.
    private static let mostBalanceRows = 2

    /// The free columns that may hold amounts.
    let columns: [CSVColumn]
    let settled: ColumnRoles

    func readings() -> [ColumnRoles] {
        let numbers = columns.filter(mayBeAmount)
        let formatted = numbers.filter(\.looksLikeMoney)
        let money = (formatted.isEmpty ? numbers : formatted).prefix(Self.mostMoneyColumns)

        var readings: [ColumnRoles] = []
        for column in money {
            // The partner of a column with decimals may happen to hold only whole numbers.
            for partner in numbers.prefix(Self.mostPartnerColumns) {
                readings += reading(debit: column, credit: partner)
                readings += reading(debit: partner, credit: column)
            }
        }
        let full = money.filter { column in
            isNearlyAll(column.filledCount, of: column)
                || isAllButBalances(column.filledCount, of: column)
        }
        readings += full.withoutCopies.map { settled.setting(.amount, to: $0.index) }
        return readings.distinct
    }

    private func mayBeAmount(_ column: CSVColumn) -> Bool {
        let heading = column.heading
        guard column.filledCount > 0, !heading.isSecondary, !heading.names(.fee, .balance) else {
            return false
        }
        // A bare number that never changes is a count or an id.
        return column.looksLikeMoney || !column.isConstantNumber
    }

    /// One reading if the two columns can be money out and money in, and otherwise none.
    private func reading(debit: CSVColumn, credit: CSVColumn) -> [ColumnRoles] {
        let rowsWithOneSide = debit.cells.indices.count { row in
            debit.hasNonzeroAmount(inRow: row) != credit.hasNonzeroAmount(inRow: row)
        }
        let haveBothSides = debit.cells.indices.contains { row in
            debit.hasNonzeroAmount(inRow: row) && credit.hasNonzeroAmount(inRow: row)
        }
        let takeTurns =
            isNearlyAll(rowsWithOneSide, of: debit)
            || (!haveBothSides && isAllButBalances(rowsWithOneSide, of: debit))
        let areBothUsed = debit.hasNonzeroAmounts && credit.hasNonzeroAmounts
        // Where only one of the two is negative, that one is money out.
        let areSwapped = credit.isAllNegative && !debit.hasNegatives
        guard takeTurns, areBothUsed, !areSwapped else { return [] }

        return [settled.setting(.debit, to: debit.index).setting(.credit, to: credit.index)]
    }

    private func isAllButBalances(_ rowCount: Int, of column: CSVColumn) -> Bool {
        let missingCount = column.cells.count - rowCount
        return missingCount <= Self.mostBalanceRows && missingCount < rowCount
    }

    private func isNearlyAll(_ rowCount: Int, of column: CSVColumn) -> Bool {
        rowCount * 100 >= column.cells.count * Self.leastPercentOfRows
    }
}
