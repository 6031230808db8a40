import CoreDomain

/// Gives the history of net worth in each currency, starting with the user's main one.
struct GetNetWorthUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    func execute() async -> Result<[NetWorth], AccountsError> {
        await books.read(\.accounts, \.totals) { accounts, totals in
            try NetWorthCalculator(totals: totals)
                .histories(of: accounts.all(), present: Month(of: time.today))
        }
    }
}
