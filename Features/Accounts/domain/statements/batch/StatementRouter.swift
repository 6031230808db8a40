/// Where a statement file should go.
enum Routing: Equatable, Sendable {
    case account(String)
    /// Only the user can tell. These are the open accounts, the likeliest first.
    case unknown(candidates: [String])
}

/// Sends a file to the open account that had its account number, or else its layout, before.
///
/// Two banks may share a layout as plain as `Date,Description,Amount`. The file's name then
/// decides, so that `amex-2026-06.csv` follows `amex-2026-05.csv`.
struct StatementRouter {
    private let accounts: [Account]
    private let sources: [KnownSource]

    init(accounts: [Account], sources: [KnownSource]) {
        self.accounts = accounts.filter { !$0.isClosed }
        self.sources = sources
    }

    func routing(of file: StatementFile) -> Routing {
        let likely = likelyAccounts(for: file)
        if likely.count == 1, !isNamedForAnotherAccount(file, than: likely[0]) {
            return .account(likely[0].name)
        }

        let candidates = accountsNamed(by: file) + likely + accounts
        return .unknown(candidates: candidates.map(\.name).distinct)
    }

    private func likelyAccounts(for file: StatementFile) -> [Account] {
        let signature = file.signature
        let withSignature = accounts { $0 == signature }
        guard withSignature.isEmpty else { return withSignature }

        // An unknown number is another account, however familiar the layout is.
        if let number = signature.accountNumber {
            return accounts { $0.accountNumber == number }
        }
        return accounts { $0.layout == signature.layout && $0.accountNumber == nil }
    }

    /// The first `mortgage-05.csv` must not go to Amex just because Amex had that layout.
    private func isNamedForAnotherAccount(_ file: StatementFile, than account: Account) -> Bool {
        let isFamiliar = sources.contains(
            KnownSource(accountID: account.id, signature: file.signature)
        )
        guard !isFamiliar, file.accountNumber == nil else { return false }

        let named = accountsNamed(by: file)
        return !named.isEmpty && !named.contains(account)
    }

    private func accountsNamed(by file: StatementFile) -> [Account] {
        let fileName = Self.lettersAndDigits(of: file.shortName)
        return accounts.filter { account in
            let name = Self.lettersAndDigits(of: account.name)
            return !name.isEmpty && fileName.contains(name)
        }
    }

    private func accounts(thatHad test: (FileSignature) -> Bool) -> [Account] {
        let ids = Set(sources.filter { test($0.signature) }.map(\.accountID))
        return accounts.filter { ids.contains($0.id) }
    }

    private static func lettersAndDigits(of text: String) -> String {
        text.lowercased().filter { character in character.isLetter || character.isNumber }
    }
}
