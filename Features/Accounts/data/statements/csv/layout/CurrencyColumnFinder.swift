/// Finds the column that gives the currency of the amounts, and not that of a purchase abroad.
///
///     Amount, Currency, Foreign amount    the amount's own currency
///     Currency, Foreign amount, Amount    the currency of a purchase abroad
///
/// Codes such as `EUR` say what they are under any heading.
struct CurrencyColumnFinder {
    /// What the columns show.
    enum Finding {
        case column(CSVColumn)
        /// It may belong to the amounts or to another column of numbers.
        case doubtful(CSVColumn)
        case none
    }

    /// In `Foreign amount, Rate, Currency`, the currency is two columns from its amount.
    private static let reachOfForeignAmount = 2

    let sample: CSVSample
    let currency: Currency
    let roles: ColumnRoles
    /// The columns of the amounts.
    let money: [CSVColumn]
    /// Whether a running balance follows from all the amounts, which are then in one currency.
    let isBalanced: Bool

    func finding() -> Finding {
        let headed = headedColumn()
        guard let column = headed ?? unheadedColumn() else { return .none }
        guard column.holdsCurrency(otherThan: currency) else { return .column(column) }

        if isBalanced, column.distinctCount > 1 {
            return .none
        }
        let hasOtherAmounts = sample.columns(freeOf: roles).contains { other in
            other.looksLikeMoney && !other.holdsDates && !other.heading.names(.fee, .balance)
        }
        guard headed == nil, hasOtherAmounts else { return .column(column) }

        // A column that is filled only for purchases abroad belongs to their foreign amounts.
        return column.filledCount < column.cells.count ? .none : .doubtful(column)
    }

    private func headedColumn() -> CSVColumn? {
        let candidates = sample.columns.filter { column in
            column.heading.names(.currency) && !column.heading.isSecondary && column.holdsCurrencies
        }
        return candidates.first(where: followsAmounts) ?? candidates.first(where: isFarFromForeign)
    }

    private func unheadedColumn() -> CSVColumn? {
        let candidates = sample.columns(freeOf: roles).filter { column in
            column.holdsCurrencyCodes && !column.heading.namesForeign
                && (followsAmounts(column) || isFarFromForeign(column))
        }
        let own = candidates.first { !$0.holdsCurrency(otherThan: currency) }
        let likeliest = candidates.first(where: followsAmounts) ?? own
        return likeliest ?? candidates.first
    }

    private func followsAmounts(_ column: CSVColumn) -> Bool {
        column.index - 1 == money.last?.index
    }

    private func isFarFromForeign(_ candidate: CSVColumn) -> Bool {
        let moneyIndices = money.map(\.index)
        let foreignAmounts = sample.columns.filter { column in
            let isForeign = column.heading.isSecondary || column.heading.names(.currency)
            return column.heading.names(.amount) && isForeign
                && !moneyIndices.contains(column.index)
        }
        return foreignAmounts.allSatisfy { amount in
            abs(amount.index - candidate.index) > Self.reachOfForeignAmount
        }
    }
}
