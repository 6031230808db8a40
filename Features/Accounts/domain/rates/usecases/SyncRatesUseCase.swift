import CoreDomain

/// Fetches the published rates, and keeps those of the days that the books can need.
struct SyncRatesUseCase: Sendable {
    /// A year has this many working days. They are kept even for empty books, so that a sync
    /// before the first import is of use.
    static let leastDaysKept = 260

    let source: any RateSource
    let books: Books

    func execute() async -> ChangeResult<RateSyncOutcome> {
        switch await source.history() {
        case .success(let published): await store(published)
        case .failure(let error): .failure(error)
        }
    }

    private func store(_ published: [ExchangeRate]) async -> ChangeResult<RateSyncOutcome> {
        await books.change(\.accounts, \.totals, \.rates) { accounts, totals, rates in
            let allAccounts = try accounts.all()
            let firstNeeded = try firstDay(of: allAccounts, totals)
            let days = try daysToKeep(of: published, reachingBackTo: firstNeeded)
            let kept = published.filter { days.contains($0.date) }

            let outcome = RateSyncOutcome(
                newRates: try merge(kept, into: rates),
                days: days,
                uncovered: currencies(of: allAccounts, missingFrom: kept, on: days.upperBound)
            )
            return Change(outcome, .rates(.synced(newRates: outcome.newRates)))
        }
    }

    /// The start of the books' first month.
    private func firstDay(of accounts: [Account], _ totals: any TotalsQuery) throws -> CalendarDay?
    {
        let months = try accounts.flatMap { account in
            try [Month(of: account.openedOn)] + totals.monthlyMovement(of: account).keys
        }
        return months.min()?.first
    }

    /// They start on or before the first day that is needed, which may be a holiday.
    private func daysToKeep(
        of published: [ExchangeRate],
        reachingBackTo firstNeeded: CalendarDay?
    ) throws(AccountsError) -> ClosedRange<CalendarDay> {
        let days = Set(published.map(\.date)).sorted()
        guard let oldest = days.first, let newest = days.last else { throw .rates(.nonePublished) }

        let firstOfLastYear = days.suffix(Self.leastDaysKept).first ?? oldest
        let wanted = min(firstOfLastYear, firstNeeded ?? firstOfLastYear)
        return (days.last { $0 <= wanted } ?? oldest)...newest
    }

    /// Writes only what differs, so that a second sync makes no undo step. Returns how many.
    private func merge(_ published: [ExchangeRate], into rates: any RateStore) throws -> Int {
        var count = 0
        let byPair = Dictionary(grouping: published, by: \.pair)
        for (pair, publishedOfPair) in byPair {
            let stored = Set(try rates.rates(of: pair))
            let storedIDs = Set(stored.map(\.id))
            let new = publishedOfPair.filter { !stored.contains($0) }
            try rates.delete(new.map(\.id).filter(storedIDs.contains))
            try rates.add(new)
            count += new.count
        }
        return count
    }

    private func currencies(
        of accounts: [Account],
        missingFrom published: [ExchangeRate],
        on day: CalendarDay
    ) -> [Currency] {
        let current = published.filter { $0.date == day }
        let covered = current.map(\.from) + current.map(\.to)
        return Set(accounts.map(\.currency)).subtracting(covered).sorted()
    }
}
