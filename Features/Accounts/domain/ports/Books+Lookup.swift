import CoreDomain

extension Books {
    /// Names ignore case.
    func account(named name: String) throws -> Account {
        let accounts = try accounts()
        guard let account = accounts.first(where: { Name.key($0.name) == Name.key(name) }) else {
            throw AccountsError.unknownAccount(
                name,
                nearest: name.nearest(among: accounts.map(\.name))
            )
        }
        return account
    }

    /// The name, tidied, once it is known that no other account has it.
    func freeAccountName(_ typed: String, for id: Int? = nil) throws -> String {
        let name = try Name.checked(typed)
        if let other = try accounts().first(where: {
            Name.key($0.name) == Name.key(name) && $0.id != id
        }) {
            throw AccountsError.nameTaken(other.name)
        }
        return name
    }

    /// Categories ignore case, so one that the books know keeps its spelling.
    func category(spelled typed: String) throws -> String {
        let name = try Name.checked(typed)
        return try categories().first { Name.key($0) == Name.key(name) } ?? name
    }

    func transactions(_ filter: TransactionFilter) throws -> [Transaction] {
        try transactions(filter, skipping: 0, limit: .max)
    }

    func total(of filter: TransactionFilter) throws -> Int { try total(of: filter, limit: .max) }

    /// Makes two saved transactions the sides of one transfer, and returns them in the same order.
    @discardableResult
    func pair(_ first: Transaction, _ second: Transaction) throws -> [Transaction] {
        try [(first, second), (second, first)].map { side, other in
            var side = side
            (side.category, side.splits) = (nil, [])
            side.counterpart = Transaction.Counterpart(id: other.id, accountName: other.accountName)
            return try save(side)
        }
    }
}
