@testable import Accounts

struct FakeTagStore: TagStore {
    let storage: FakeStorage

    func all() -> [Tag] {
        let names = storage.tables.transactions.values.flatMap(\.tags)
        return Dictionary(grouping: names, by: \.self).map { name, uses in
            Tag(name: name, transactionCount: uses.count)
        }
    }
}
