import CoreDomain

/// An account as the bank's server has it.
struct RemoteAccount: Equatable, Sendable, Identifiable {
    /// What an account's id is unique within.
    enum Scope: Hashable, Sendable {
        /// A bank, in version 1 of the protocol.
        case organisation(String)
        /// One login at a bank, in version 2.
        case connection(String)
    }

    /// Tells an account apart from all others on the server.
    struct ID: Hashable, Sendable {
        let scope: Scope
        let account: String
    }

    /// A row whose amount is finer than its currency, such as `-10.005` dollars.
    struct InexactRow: Equatable, Sendable {
        let writtenAmount: String
        /// The exact amounts on either side of it, in minor units.
        let nearestAmounts: ClosedRange<Int>
        /// The rest of the row. Its amount is zero.
        let row: BankStatement.Row
    }

    let id: ID
    let name: String
    let bank: String
    /// Every id, domain and name that the server gives for the bank.
    var bankAliases: [String] = []
    let currency: Currency
    /// It is `nil` if the server's figure cannot be held exactly.
    var balance: BankStatement.Balance?
    /// The rows that have been posted. Pending ones are left out.
    var rows: [BankStatement.Row] = []
    var inexactRows: [InexactRow] = []
}

extension RemoteAccount.ID {
    init(organisation: String, account: String) {
        self.init(scope: .organisation(organisation), account: account)
    }

    init(connection: String, account: String) {
        self.init(scope: .connection(connection), account: account)
    }

    var organisation: String? {
        guard case .organisation(let organisation) = scope else { return nil }
        return organisation
    }

    var connection: String? {
        guard case .connection(let connection) = scope else { return nil }
        return connection
    }

    var isVersion2: Bool { connection != nil }

    /// Whether the two could be one account, named in different versions of the protocol.
    func mayBeOtherVersion(of other: Self) -> Bool {
        account == other.account && isVersion2 != other.isVersion2
    }
}
