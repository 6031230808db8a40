import CoreDomain

/// Finds accounts by what the user calls them. Names ignore letter case.
///
///     let checking = try AccountLookup(accounts).openAccount(named: "checking")
struct AccountLookup {
    private let accounts: any AccountStore

    init(_ accounts: any AccountStore) {
        self.accounts = accounts
    }

    /// The account with this name, whether open or closed.
    func account(named name: String) throws -> Account {
        let known = try accounts.all()
        guard let account = known.first(where: { Name.isSame($0.name, name) }) else {
            let nearest = name.nearest(among: known.map(\.name))
            throw AccountsError.unknownAccount(name, nearest: nearest)
        }
        return account
    }

    /// The account with this name, which must not be closed.
    func openAccount(named name: String) throws -> Account {
        let account = try account(named: name)
        try account.requireOpen()
        return account
    }

    func account(withID id: Account.ID) throws -> Account? {
        try accounts.all().first { $0.id == id }
    }

    /// The typed name, tidied, once it is known that no account but `owner` has it.
    func freeName(_ typed: String, for owner: Account.ID? = nil) throws -> String {
        let name = try Name.checked(typed)
        let others = try accounts.all().filter { $0.id != owner }
        if let namesake = others.first(where: { Name.isSame($0.name, name) }) {
            throw AccountsError.nameTaken(namesake.name)
        }
        return name
    }
}
