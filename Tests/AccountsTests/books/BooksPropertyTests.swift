import TestSupport
import Testing

@testable import Accounts

/// Random operations, held against a model that knows only amounts.
struct BooksPropertyTests {
    private struct Entry {
        var account: String
        var cents: Int
        var other: Int?
    }

    private static let names = ["A", "B", "C"]

    @Test(arguments: 1...4, Household.Adapter.allCases)
    func balancesAgreeTransfersNetToZeroAndUndoRestoresEveryState(
        seed: Int,
        adapter: Household.Adapter
    ) async throws {
        var random = SeededGenerator(seed: seed)
        let home = try Household(adapter)
        for name in Self.names { try await home.open(name, balance: "10") }
        var model: [Int: Entry] = [:]
        var history = [(model: model, books: try await home.export(.json))]

        for _ in 1...80 {
            if history.count > 1, random.number(in: 1...8) == 1 {
                try await home.undo()
                history.removeLast()
                model = try #require(history.last).model
                #expect(try await home.export(.json) == history.last?.books)
            } else {
                try await operate(on: home, model: &model, random: &random)
                history.append((model, try await home.export(.json)))
            }
            let expected = Self.names.map { name in
                model.values.filter { $0.account == name }.map(\.cents).reduce(1000, +)
            }
            #expect(try await home.balances() == expected.map { dollars($0).decimal })
            let rows = try await home.rows()
            #expect(
                rows.filter { $0.counterpart != nil }.map(\.amount.minorUnits).reduce(0, +) == 0
            )
            #expect(rows.allSatisfy { $0.counterpart?.id == model[$0.id]?.other })
        }
        for earlier in history.dropLast().reversed() {
            try await home.undo()
            #expect(try await home.export(.json) == earlier.books)
        }
    }

    /// Makes exactly one change.
    private func operate(
        on home: Household,
        model: inout [Int: Entry],
        random: inout SeededGenerator
    ) async throws {
        let cents = random.number(in: 2...99_999)
        let amount = dollars(cents).decimal
        let names = Self.names.shuffled(using: &random)
        let chosen = model.isEmpty ? nil : random.pick(model.sorted { $0.key < $1.key })
        switch (random.number(in: 1...9), chosen) {
        case (1, _):
            let ids = try await home.transfer(
                TransferDraft(from: names[0], to: names[1], amount: amount)
            ).map(\.id)
            model[ids[0]] = Entry(account: names[0], cents: -cents, other: ids[1])
            model[ids[1]] = Entry(account: names[1], cents: cents, other: ids[0])
        case (2, let (id, entry)?):
            try await home.delete(id)
            model[id] = nil
            if let other = entry.other { model[other] = nil }
        case (3, let (id, entry)?):
            let account = entry.other == nil ? names[0] : entry.account
            try await home.edit(
                id,
                TransactionDraft(account: account, amount: amount, category: "", note: amount)
            )
            model[id] = Entry(account: account, cents: cents, other: entry.other)
            if let other = entry.other { model[other]?.cents = -cents }
        case (4, let (id, entry)?) where entry.other == nil:
            try await home.split(id, ["Food": "0.01", "Home": ""])
        case (5, _): try await home.rule(random.pick(["deli", "é"]), "Rule \(cents)")
        case (6, _): try await home.budget(random.pick(["Food", "Home"]), amount)
        default:
            let payee = random.pick(["Deli", "Café \"x\"", "a\\b\u{1}"])
            let added = try await home.add(
                "-\(amount)",
                payee,
                to: names[0],
                on: "2026-0\(random.number(in: 1...9))-11"
            )
            model[added.id] = Entry(account: names[0], cents: -cents)
        }
    }
}
