/// The readings that headings such as "Amount", or "Debit" and "Credit", give.
struct NamedAmountColumns {
    /// A heading's currency outweighs its words: in a dollar account, "Value (USD)" beats "Net".
    private static let currencyWeight = 10
    /// A heading such as "Original amount" is used only if there is no other.
    private static let secondaryPenalty = 20

    /// The free columns that may hold amounts.
    let columns: [CSVColumn]
    let currency: Currency
    let settled: ColumnRoles

    func readings() -> [ColumnRoles] {
        let debit = bestHeaded(as: .debit, among: columns).first
        let credit = bestHeaded(as: .credit, among: columns).first
        // A month without transactions has only its headings to go by.
        let filled = columns.filter { column in column.isMostlyFilled || column.cells.isEmpty }
        let amounts = bestHeaded(as: .amount, among: filled)

        if !amounts.isEmpty, !prefersSides(debit: debit, credit: credit, to: amounts) {
            let nonzero = amounts.filter(\.hasNonzeroAmounts)
            return readings(ofAmounts: (nonzero.isEmpty ? amounts : nonzero).withoutCopies)
        }
        if debit != nil || credit != nil {
            let sides =
                settled
                .setting(.debit, to: (debit ?? otherSide(of: credit))?.index)
                .setting(.credit, to: (credit ?? otherSide(of: debit))?.index)
            let rivals = amounts.filter { contradicts($0, credit: credit) }
            return readings(ofAmounts: rivals) + [sides]
        }
        // The amounts fill few rows where lines of balances outnumber the transactions.
        let sparse = bestHeaded(as: .amount, among: columns.filter(\.hasNegatives))
        return readings(ofAmounts: sparse)
    }

    private func readings(ofAmounts amounts: [CSVColumn]) -> [ColumnRoles] {
        amounts.map { settled.setting(.amount, to: $0.index) }
    }

    /// The one column that has money in just the rows where this side has none.
    private func otherSide(of side: CSVColumn?) -> CSVColumn? {
        guard let side else { return nil }

        let candidates = columns.filter { column in
            let rows = column.cells.indices.filter(column.hasNonzeroAmount)
            let fillsMostGaps =
                rows.count * 2 > side.cells.indices.count { !side.hasNonzeroAmount(inRow: $0) }
            return fillsMostGaps && !column.heading.isExplained
                && !rows.contains(where: side.hasNonzeroAmount)
        }
        return candidates.count == 1 ? candidates[0] : nil
    }

    /// Whether a signed amount is negative where the sides say money in. A bookkeeper's credit is
    /// money out of a bank account, and a bank's is money into it.
    ///
    ///     amount, credit, debit
    ///      -4.20,   4.20,
    private func contradicts(_ amount: CSVColumn, credit: CSVColumn?) -> Bool {
        guard let credit, credit.hasNonzeroAmounts else { return false }

        let creditRows = credit.cells.indices.filter(credit.hasNonzeroAmount)
        return creditRows.allSatisfy { amount.amounts[$0]?.isNegative == true }
    }

    /// "Debit" and "Credit" beat "Amount", unless that is signed and names the account's currency.
    private func prefersSides(
        debit: CSVColumn?,
        credit: CSVColumn?,
        to amounts: [CSVColumn]
    ) -> Bool {
        guard let debit, let credit, debit.filledCount + credit.filledCount > 0 else {
            return false
        }
        return !amounts.contains { amount in
            amount.heading.currency == currency.code && amount.hasNegatives
        }
    }

    /// All the columns that share the best heading for the role.
    private func bestHeaded(as role: ColumnRole, among columns: [CSVColumn]) -> [CSVColumn] {
        let ranks = columns.compactMap { rank(of: $0.heading, as: role) }
        guard let best = ranks.min() else { return [] }
        return columns.filter { rank(of: $0.heading, as: role) == best }
    }

    /// Lower is better.
    private func rank(of heading: Heading, as role: ColumnRole) -> Int? {
        guard var rank = heading.rank(as: role) else { return nil }

        if heading.currency == currency.code {
            rank -= Self.currencyWeight
        } else if CurrencyUnit.rulesOut(currency, unit: heading.currency) {
            rank += Self.currencyWeight
        }
        if heading.isSecondary {
            rank += Self.secondaryPenalty
        }
        return rank
    }
}
