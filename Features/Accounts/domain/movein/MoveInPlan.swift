import CoreDomain

/// Foreign books with their opening balances set apart, and their transfers paired.
struct MoveInPlan: Sendable {
    private(set) var accounts: [Account]
    /// Oldest first.
    private(set) var records: [ForeignRecord]
    private(set) var notes: [MoveInNote]

    init(_ foreign: ForeignBooks) {
        // A QIF file may have just one side of a transfer, and its own programs add the other.
        var pairer = ForeignTransferPairer(foreign, addsMissingSides: foreign.source == .qif)
        pairer.pairAll()

        accounts = foreign.accounts
        records = pairer.records.sorted { first, second in first.date < second.date }
        notes = foreign.notes + pairer.notes
        // The app's own export states each account's first day and opening balance.
        if foreign.source != .json {
            takeOpeningBalances()
        }
    }

    /// An opening balance must be on the account's first day. A later one, as a journal has at
    /// each New Year, stays a transaction.
    private mutating func takeOpeningBalances() {
        let indicesByAccount = Dictionary(grouping: records.indices) { records[$0].account }
        var openingIndices: Set<Int> = []

        for (position, account) in accounts.enumerated() {
            let indices = indicesByAccount[account.name, default: []]
            guard let first = indices.first else { continue }

            let firstDay = records[first].date
            accounts[position].openedOn = min(account.openedOn, firstDay)
            let opening = indices.prefix { records[$0].date == firstDay }.first { index in
                records[index].parts.allSatisfy(\.purpose.isOpeningBalance)
            }
            if let opening {
                accounts[position].opening = Money(records[opening].amount, account.currency)
                openingIndices.insert(opening)
            }
        }
        records = records.indices.filter { !openingIndices.contains($0) }.map { records[$0] }
    }
}
