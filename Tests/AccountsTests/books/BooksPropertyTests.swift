import TestSupport
import Testing

@testable import Accounts

/// Makes random changes, and holds the books against a model that knows only amounts.
struct BooksPropertyTests {
    /// The model and the exported books after one step.
    private struct Snapshot {
        let model: RandomBookkeeper.Model
        let books: String
    }

    @Test(arguments: 1...4, Household.Adapter.allCases)
    func balancesAgreeTransfersNetToZeroAndUndoRestoresEveryState(
        seed: Int,
        adapter: Household.Adapter
    ) async throws {
        let home = try Household(adapter)
        for name in RandomBookkeeper.accountNames {
            try await home.open(name, balance: "10")
        }
        var bookkeeper = RandomBookkeeper(home: home, random: SeededGenerator(seed: seed))
        var history = [Snapshot(model: [:], books: try await home.export(.json))]

        for _ in 1...80 {
            if history.count > 1, bookkeeper.random.number(in: 1...8) == 1 {
                try await home.undo()
                history.removeLast()
                let restored = try #require(history.last)
                bookkeeper.model = restored.model
                #expect(try await home.export(.json) == restored.books)
            } else {
                try await bookkeeper.makeOneChange()
                history.append(
                    Snapshot(model: bookkeeper.model, books: try await home.export(.json))
                )
            }
            try await expect(home, toAgreeWith: bookkeeper.model)
        }

        for earlier in history.dropLast().reversed() {
            try await home.undo()
            #expect(try await home.export(.json) == earlier.books)
        }
    }

    private func expect(_ home: Household, toAgreeWith model: RandomBookkeeper.Model) async throws {
        let openingCents = 1000
        let balances = RandomBookkeeper.accountNames.map { name in
            let entries = model.values.filter { $0.account == name }
            return dollars(entries.map(\.cents).reduce(openingCents, +)).decimal
        }
        #expect(try await home.balances() == balances)

        let rows = try await home.rows()
        let transferSides = rows.filter { $0.counterpart != nil }
        #expect(transferSides.map(\.amount.minorUnits).reduce(0, +) == 0)
        #expect(rows.allSatisfy { row in row.counterpart?.id == model[row.id]?.otherSide })
    }
}

/// Makes each change both in the books and in the model.
private struct RandomBookkeeper {
    struct Entry {
        var account: String
        var cents: Int
        var otherSide: Transaction.ID?
    }

    typealias Model = [Transaction.ID: Entry]

    static let accountNames = ["A", "B", "C"]

    let home: Household
    var random: SeededGenerator
    var model: Model = [:]

    mutating func makeOneChange() async throws {
        let cents = random.number(in: 2...99_999)
        let accounts = Self.accountNames.shuffled(using: &random)
        let chosenID = model.isEmpty ? nil : random.pick(model.keys.sorted())

        switch (random.number(in: 1...9), chosenID) {
        case (1, _):
            try await transfer(cents, from: accounts[0], to: accounts[1])
        case (2, let id?):
            try await delete(id)
        case (3, let id?):
            try await edit(id, toHave: cents, in: accounts[0])
        case (4, let id?) where model[id]?.otherSide == nil:
            try await home.split(id, ["Food": "0.01", "Home": ""])
        case (5, _):
            try await home.rule(random.pick(["deli", "é"]), "Rule \(cents)")
        case (6, _):
            try await home.budget(random.pick(["Food", "Home"]), dollars(cents).decimal)
        default:
            try await spend(cents, from: accounts[0])
        }
    }

    private mutating func spend(_ cents: Int, from account: String) async throws {
        let payee = random.pick(["Deli", "Café \"x\"", "a\\b\u{1}"])
        let date = "2026-0\(random.number(in: 1...9))-11"
        let added = try await home.add(dollars(-cents).decimal, payee, to: account, on: date)
        model[added.id] = Entry(account: account, cents: -cents)
    }

    private mutating func transfer(_ cents: Int, from source: String, to target: String)
        async throws
    {
        let draft = TransferDraft(from: source, to: target, amount: dollars(cents).decimal)
        let ids = try await home.transfer(draft).map(\.id)
        model[ids[0]] = Entry(account: source, cents: -cents, otherSide: ids[1])
        model[ids[1]] = Entry(account: target, cents: cents, otherSide: ids[0])
    }

    private mutating func delete(_ id: Transaction.ID) async throws {
        try await home.delete(id)
        if let otherSide = model.removeValue(forKey: id)?.otherSide {
            model[otherSide] = nil
        }
    }

    /// A side of a transfer stays in its account, so that it cannot join its other side.
    private mutating func edit(_ id: Transaction.ID, toHave cents: Int, in account: String)
        async throws
    {
        var entry = try #require(model[id])
        entry.cents = cents
        if let otherSide = entry.otherSide {
            model[otherSide]?.cents = -cents
        } else {
            entry.account = account
        }
        model[id] = entry

        let amount = dollars(cents).decimal
        let draft = TransactionDraft(
            account: entry.account,
            amount: amount,
            category: "",
            note: amount
        )
        try await home.edit(id, draft)
    }
}
