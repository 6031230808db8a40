@testable import Accounts

struct FakeEntryMatchStore: EntryMatchStore {
    typealias Table = [Transaction.ID: EntryMatch]

    let storage: FakeStorage

    func all() -> [EntryMatch] {
        storage.tables.entryMatches.keys.compactMap(find).sorted { first, second in
            (first.bankRow.date, first.id) > (second.bankRow.date, second.id)
        }
    }

    func find(entryID: Transaction.ID) -> EntryMatch? {
        guard let stored = storage.tables.entryMatches[entryID],
            let entry = FakeTransactionStore(storage: storage).find(entryID)
        else { return nil }

        return EntryMatch(entry: entry, bankRow: stored.bankRow, wasUncleared: stored.wasUncleared)
    }

    func add(_ match: EntryMatch) {
        storage.tables.entryMatches[match.id] = match
    }

    func delete(_ match: EntryMatch) {
        storage.tables.entryMatches[match.id] = nil
    }
}
