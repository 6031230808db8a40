import CoreDomain

/// Opens an account in the books for one at the bank that has no link yet.
struct AccountAdopter {
    /// Together these leave room for brackets or a number in the longest name that is allowed.
    private static let longestAccountName = 40
    private static let longestBankName = 30

    let accounts: any AccountStore

    func openAccount(for remote: RemoteAccount, on today: CalendarDay) throws -> Account {
        let isOwed = (remote.balance?.amount.minorUnits ?? 0) < 0
        let account = Account(
            name: try freeName(for: remote),
            kind: isOwed ? .card : .checking,
            opening: Money(0, remote.currency),
            openedOn: today
        )
        return try accounts.save(account)
    }

    /// Tries `Checking`, then `Checking (North)`, then `Checking 2`, `Checking 3` and so on.
    private func freeName(for remote: RemoteAccount) throws -> String {
        let takenNames = Set(try accounts.all().map { Name.key($0.name) })
        let name = remote.name.prefix(Self.longestAccountName).trimmed
        let bank = remote.bank.prefix(Self.longestBankName).trimmed

        let numberedNames = (2...takenNames.count + 2).map { "\(name) \($0)" }
        let choices = [name, "\(name) (\(bank))"] + numberedNames
        let freeName = choices.first { !takenNames.contains(Name.key($0)) }
        return try Name.checked(freeName ?? name)
    }
}
