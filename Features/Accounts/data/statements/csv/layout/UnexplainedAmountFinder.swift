/// Finds a column of money that has no role, and that could still change the amounts.
///
///     Amount   Palkkio
///     -100.00     2.00   a fee on top of the amount, or a part of it
struct UnexplainedAmountFinder {
    /// A fee is at most a quarter of its amount. A larger number is a rate or a foreign amount.
    private static let amountsPerFee = 4

    let sample: CSVSample
    let currency: Currency
    let roles: ColumnRoles

    /// The readings to ask about, or none if every column is harmless.
    func readings() -> [ColumnRoles] {
        guard roles[.fee] == nil, let fee = possibleFees().first else { return [] }
        return [roles.setting(.fee, to: ColumnRoles.turnedOff), roles.setting(.fee, to: fee.index)]
    }

    /// The columns of small amounts under headings that do not say what they are.
    func possibleFees() -> [CSVColumn] {
        guard let amount = sample.column(at: roles[.amount]), !amount.heading.namesNetAmount else {
            return []
        }
        let others = sample.columns(freeOf: roles).filter { column in
            !column.heading.isExplained && column.looksLikeMoney && column.hasNonzeroAmounts
                && !column.holdsDates
        }
        return others.filter { column in !isBesideCurrency(column) && mayBeFee(column, of: amount) }
    }

    /// A number beside a foreign currency's code is a foreign amount or its rate.
    private func isBesideCurrency(_ column: CSVColumn) -> Bool {
        let neighbours = [column.index - 1, column.index + 1].compactMap(sample.column(at:))
        return neighbours.contains { $0.holdsCurrency(otherThan: currency) }
    }

    private func mayBeFee(_ column: CSVColumn, of amount: CSVColumn) -> Bool {
        let rows = column.cells.indices.filter(column.hasNonzeroAmount)
        return rows.allSatisfy { row in
            guard let fee = column.size(inRow: row, currency),
                let size = amount.size(inRow: row, currency)
            else { return false }
            return fee <= size / Self.amountsPerFee
        }
    }
}
