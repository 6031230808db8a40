import CoreDomain

/// Adds up transactions without loading them. A plain number is a sum in minor units.
protocol TotalsQuery {
    /// The sum of the transactions that the filter admits. The filter must name an account.
    func sum(matching filter: TransactionFilter) throws -> Int

    /// How many transactions the filter admits.
    func count(matching filter: TransactionFilter) throws -> Int

    /// The sum of only the newest of them. The filter must name an account.
    func sum(ofNewest count: Int, matching filter: TransactionFilter) throws -> Int

    /// The net of each category in a month, without transfers. Money in and money out that has
    /// no category come as two totals.
    func byCategory(in month: Month) throws -> [CategoryTotal]

    /// The sum of an account's transactions for each month that has any.
    func monthlyMovement(of account: Account) throws -> [Month: Int]

    /// The sum of an account's transactions through a day. An uncleared one counts only if it is
    /// dated before `unclearedBefore`.
    func bankedMovement(
        of account: Account,
        through day: CalendarDay,
        unclearedBefore: CalendarDay
    ) throws -> Int

    /// The sizes of all opening balances, transactions and splits together, which no other sum
    /// can exceed. It is a `Double` because it may itself be too large for an `Int`.
    func turnover() throws -> Double
}
