/// Income and spending in one currency, as a table with a column for each period. Amounts are
/// signed as transactions are.
///
///     Food               -70.00  -45.00    a subtotal
///       Food:Groceries   -50.00  -45.00
///       Food:Dining      -20.00    0.00
///     Rent              -900.00 -900.00
struct Trend: Equatable, Sendable {
    /// A table this large takes about 100 MB. A year of 100,000 different payees is within it.
    static let mostCells = 2_000_000

    /// One line of the table.
    struct Row: Equatable, Sendable, Identifiable {
        /// What a row adds up.
        enum Subject: Hashable, Sendable {
            /// One category, payee, tag or account, or what has no category or no tag.
            case single(String?)
            /// A category together with all that are inside it.
            case subtotal(String)
            /// Everything, each once.
            case total
        }

        let id: Subject
        /// How many subtotals it is part of.
        var depth = 0
        /// One for each period.
        let amounts: [Money]
        let total: Money

        /// The total has no name, and nor has the row for no category or no tag.
        var name: String? {
            switch id {
            case .single(let name): name
            case .subtotal(let name): name
            case .total: nil
            }
        }

        var isSubtotal: Bool {
            guard case .subtotal = id else { return false }
            return true
        }

        /// The total shared among the periods. A half of the smallest unit is rounded away from
        /// zero.
        var average: Money { total.divided(by: amounts.count) }
    }

    /// Income comes before spending, and the largest of each first. A subtotal stands above its
    /// parts.
    let rows: [Row]
    let total: Row
    /// Whether a transaction has two tags, and so counts in two rows. The total counts it once.
    let hasOverlap: Bool
    /// The size of the largest amount of any period, and of the largest total.
    let largestAmount: Money
    let largestTotal: Money

    init(rows: [Row], total: Row, hasOverlap: Bool) {
        self.rows = rows
        self.total = total
        self.hasOverlap = hasOverlap

        let allRows = rows + [total]
        let amountSizes = allRows.lazy.flatMap(\.amounts).map { abs($0.minorUnits) }
        let totalSizes = allRows.map { abs($0.total.minorUnits) }
        largestAmount = Money(amountSizes.max() ?? 0, total.total.currency)
        largestTotal = Money(totalSizes.max() ?? 0, total.total.currency)
    }

    var currency: Currency { total.total.currency }
}
