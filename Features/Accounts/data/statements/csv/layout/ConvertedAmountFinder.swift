/// Takes the amount in the account's currency in the place of one that is sometimes foreign.
///
/// That column is the same wherever the currency is the account's, and differs everywhere else.
///
///     -4.20, USD,  -4.20
///     -9.00, EUR, -10.00
struct ConvertedAmountFinder {
    let sample: CSVSample
    let currency: Currency
    /// The columns that have no role yet and may hold amounts.
    let numberColumns: [CSVColumn]

    /// Where two readings come to the same amounts, the one that knows its currency is kept.
    func inOwnCurrency(_ readings: [ColumnRoles]) -> [ColumnRoles] {
        let converted = readings.map(converting).distinct
        return converted.filter { roles in
            roles[.currency] != nil
                || !converted.contains(roles.setting(.currency, to: ColumnRoles.turnedOff))
        }
    }

    private func converting(_ roles: ColumnRoles) -> ColumnRoles {
        guard let amount = sample.column(at: roles[.amount]),
            !amount.heading.namesNetAmount,
            let codes = sample.column(at: amount.index + 1),
            codes.holdsCurrency(otherThan: currency),
            let converted = column(converting: amount, from: codes)
        else { return roles }

        let withAmount = roles.setting(.amount, to: converted.index)
        return withAmount.setting(.currency, to: ColumnRoles.turnedOff)
    }

    private func column(converting amount: CSVColumn, from codes: CSVColumn) -> CSVColumn? {
        let areOwn = codes.cells.map { $0.uppercased() == currency.code }
        guard areOwn.contains(true) else { return nil }

        return numberColumns.first { column in
            let areSame = zip(column.cells, amount.cells).map(==)
            return areSame == areOwn && column.filledCount >= amount.filledCount
        }
    }
}
