/// Reads the app's own JSON export, and checks that all its parts name accounts that it has.
struct ArchiveReader {
    private let archive: ArchiveDTO
    private let accounts: [Account]
    private let accountsByKey: [String: Account]

    init(_ bytes: [UInt8]) throws {
        archive = try ArchiveDTO(json: bytes)
        accounts = try archive.accounts.map { try $0.account() }

        let entries = accounts.map { account in (Name.key(account.name), account) }
        accountsByKey = Dictionary(entries) { first, _ in first }
        try ArchiveDTO.require(that: accountsByKey.count == accounts.count)
    }

    func books() throws -> ForeignBooks {
        var books = ForeignBooks(source: .json, accounts: accounts)
        books.records = try archive.transactions.map { transaction in
            try transaction.record(in: account(named: transaction.account))
        }
        books.extras = try extras()
        return books
    }

    private func extras() throws -> ExportedExtras {
        var extras = ExportedExtras()
        extras.rules = try archive.rules.map { try $0.rule() }
        extras.budgets = try archive.budgets.map { try $0.budget() }
        extras.rates = try (archive.rates ?? []).map { try $0.exchangeRate() }
        extras.schedules = try (archive.schedules ?? []).map { schedule in
            try schedule.schedule(
                in: account(named: schedule.account),
                to: schedule.to.map(account(named:))
            )
        }
        extras.matches = try (archive.matches ?? []).map { match in
            try match.match(in: account(named: match.account))
        }

        for (account, written) in zip(accounts, archive.accounts) {
            extras.closingBalances[account.name] = try written.closingBalance()
        }
        for source in archive.statementSources ?? [] {
            guard let name = source.account else { continue }
            extras.signatures[try account(named: name).name, default: []].append(source.signature)
        }
        return extras
    }

    private func account(named name: String) throws -> Account {
        try ArchiveDTO.require(accountsByKey[Name.key(name)])
    }
}
