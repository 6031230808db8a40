/// An account in the JSON export.
struct AccountDTO: Codable {
    /// What the account's latest statement ended with.
    struct StatementBalance: Codable {
        let date: String
        let amount: String
    }

    let name: String
    let type: String
    let currency: String
    let openingBalance: String
    let openedOn: String
    let balance: String
    let closed: Bool
    let statementBalance: StatementBalance?

    init(_ account: Account, closingBalance: BankStatement.Balance?) {
        name = account.name
        type = account.kind.rawValue
        currency = account.currency.code
        openingBalance = account.opening.decimal
        openedOn = account.openedOn.description
        balance = account.balance.decimal
        closed = account.isClosed
        statementBalance = closingBalance.map { balance in
            StatementBalance(date: balance.date.description, amount: balance.amount.decimal)
        }
    }

    func account() throws -> Account {
        try Account(
            name: Name.checked(name),
            kind: ArchiveDTO.require(Account.Kind(rawValue: type)),
            opening: Money(decimal: openingBalance, Currency(currency)),
            openedOn: ArchiveDTO.day(openedOn),
            isClosed: closed
        )
    }

    func closingBalance() throws -> BankStatement.Balance? {
        try statementBalance.map { balance in
            try BankStatement.Balance(
                date: ArchiveDTO.day(balance.date),
                amount: Money(decimal: balance.amount, Currency(currency))
            )
        }
    }
}
