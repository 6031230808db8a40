/// Finds a column of money that has no role, and that could still change the amounts.
///
///     Amount   Palkkio
///     -100.00     2.00   a fee on top of the amount, or a part of it
///
/// It is only needed where no running balance bears out the amounts.
struct UnexplainedAmountFinder {
    /// A fee is at most a quarter of its amount. A larger number is a rate or a foreign amount.
    private static let amountsPerFee = 4

    let sample: CSVSample
    let currency: Currency
    let roles: ColumnRoles

    /// The readings to ask about, or none if every column is harmless.
    func readings() -> [ColumnRoles] {
        guard let amount = sample.column(at: roles[.amount]) else { return [] }

        let others = sample.columns(freeOf: roles).filter { column in
            column.looksLikeMoney && column.hasNonzeroAmounts && !column.holdsDates
        }
        let unexplained = others.filter { !$0.heading.isExplained && !isBesideCurrency($0) }
        guard roles[.fee] == nil,
            !amount.heading.namesNetAmount,
            let fee = unexplained.first(where: { mayBeFee($0, of: amount) })
        else { return [] }

        return [roles.setting(.fee, to: ColumnRoles.turnedOff), roles.setting(.fee, to: fee.index)]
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
