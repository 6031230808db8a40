import Testing

@testable import Accounts

struct EntryMatchStoreTests {
    @Test(arguments: Household.Adapter.allCases)
    func givesAMatchWithItsEntryAsItIsNow(adapter: Household.Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        let match = try await addMatch(on: "2026-03-02", to: home)

        let edited = try await home.edit(match.id, TransactionDraft(payee: "Plumber"))

        let found = try await home.usingPorts { try $0.entryMatches.find(entryID: match.id) }
        #expect(found == EntryMatch(entry: edited, bankRow: match.bankRow, wasUncleared: true))
    }

    @Test(arguments: Household.Adapter.allCases)
    func listsTheNewestFirstWithoutWhatWasDeleted(adapter: Household.Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        let older = try await addMatch(on: "2026-03-01", to: home)
        let newer = try await addMatch(on: "2026-03-02", to: home)
        let parted = try await addMatch(on: "2026-03-03", to: home)
        let orphan = try await addMatch(on: "2026-03-04", to: home)

        try await home.usingPorts { try $0.entryMatches.delete(parted) }
        try await home.delete(orphan.id)

        #expect(try await home.usingPorts { try $0.entryMatches.all() } == [newer, older])
    }

    private func addMatch(on date: String, to home: Household) async throws -> EntryMatch {
        let entry = try await home.add("-50", "Cheque", on: date)
        var bankRow = entry
        bankRow.id = 0
        bankRow.payee = "Shell"
        bankRow.originalPayee = "SHELL OIL 5512"
        bankRow.tags = ["Car"]
        bankRow.splits = [
            Transaction.Split(category: "Fuel", amount: dollars(-4500)),
            Transaction.Split(category: "Food", amount: dollars(-500)),
        ]

        let match = EntryMatch(entry: entry, bankRow: bankRow, wasUncleared: true)
        try await home.usingPorts { try $0.entryMatches.add(match) }
        return match
    }
}
