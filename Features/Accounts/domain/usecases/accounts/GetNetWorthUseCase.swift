import CoreDomain

/// One history for each currency.
struct GetNetWorthUseCase: Sendable {
    let repository: any BooksRepository
    let time: any TimeSource

    func execute() async -> Result<[NetWorth], AccountsError> {
        await repository.read { books in
            var changes: [Currency: [Month: Int]] = [:]
            for account in try books.accounts() {
                var movement = try books.monthlyMovement(of: account)
                let opened = Month(of: account.openedOn)
                movement[min(movement.keys.min() ?? opened, opened), default: 0] += account.opening.minorUnits
                changes[account.currency, default: [:]].merge(movement, uniquingKeysWith: +)
            }
            return changes.map { NetWorth(currency: $0, changes: $1, present: Month(of: time.today)) }
                .sorted { $0.currency < $1.currency }
        }
    }
}
