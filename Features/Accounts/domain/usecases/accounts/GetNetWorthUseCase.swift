import CoreDomain

/// One history for each currency, starting with that of the most open accounts.
struct GetNetWorthUseCase: Sendable {
    let repository: any BooksRepository
    let time: any TimeSource

    func execute() async -> Result<[NetWorth], AccountsError> {
        await repository.read { books in
            var changes: [Currency: [Month: Int]] = [:]
            let accounts = try books.accounts()
            for account in accounts {
                var movement = try books.monthlyMovement(of: account)
                let opened = Month(of: account.openedOn)
                movement[min(movement.keys.min() ?? opened, opened), default: 0] +=
                    account.opening.minorUnits
                changes[account.currency, default: [:]].merge(movement, uniquingKeysWith: +)
            }
            func rank(_ currency: Currency) -> (Int, Int, Currency) {
                let count = accounts.count { $0.currency == currency && !$0.isClosed }
                return (-count, currency == accounts.usualCurrency ? 0 : 1, currency)
            }
            return changes.map {
                NetWorth(currency: $0, changes: $1, present: Month(of: time.today))
            }
            .sorted { rank($0.currency) < rank($1.currency) }
        }
    }
}
