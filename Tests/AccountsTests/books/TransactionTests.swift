import CoreDomain
import TestSupport
import Testing

@testable import Accounts

struct TransactionTests {
    let home: Household

    init() async throws {
        home = try await .withAccounts()
    }

    @Test func categoriesIgnoreCase() async throws {
        try await home.add("-1", category: "Épicerie")

        let purchase = try await home.add("-1", category: "éPICERIE")

        #expect(purchase.category == "Épicerie")
    }

    @Test func aNearMissNeedsConsent() async throws {
        try await home.add("-1", category: "Épicerie")
        let nearMiss = NearMiss(typed: "epicerie", meant: "Épicerie")

        await #expect(throws: Unanswered(.nearMisses([nearMiss]))) {
            try await home.add("-1", category: "epicerie")
        }
        let purchase = try await home.add("-1", category: "epicerie", consent: .newCategory)

        #expect(purchase.category == "epicerie")
        #expect(try await home.rows().count == 2)
    }

    @Test func aFarDateNeedsConsent() async throws {
        await #expect(throws: Unanswered(.farDate(try day("2062-02-01")))) {
            try await home.add("-1", on: "2062-02-01")
        }

        #expect(try await home.rows().isEmpty)
    }

    // MARK: Splits

    @Test func onePartOfASplitMayTakeTheRest() async throws {
        let purchase = try await home.add("-50")

        let amounts = try await home.split(purchase.id, ["Food": "30", "Home": ""])

        #expect(amounts == ["-30.00", "-20.00"])
    }

    @Test func partsAreTakenAsWrittenIfOneHasASign() async throws {
        let purchase = try await home.add("-50")

        let amounts = try await home.split(purchase.id, ["Food": "-60", "Deposit": "10"])

        #expect(amounts == ["-60.00", "10.00"])
    }

    @Test func aSplitMustAddUp() async throws {
        let purchase = try await home.add("-50")

        await #expect(throws: AccountsError.partsDoNotAddUp(dollars(-4000), dollars(-5000))) {
            try await home.split(purchase.id, ["Food": "30", "Home": "10"])
        }
        await #expect(throws: AccountsError.severalRests) {
            try await home.split(purchase.id, ["Food": "", "Home": ""])
        }
    }

    @Test(arguments: ["50", "-50", "60"])
    func somethingMustBeLeftForTheRest(food: String) async throws {
        let purchase = try await home.add("-50")

        await #expect(throws: AccountsError.nothingLeft("Home")) {
            try await home.split(purchase.id, ["Food": food, "Home": ""])
        }
    }

    @Test func aSplitsAmountChangesOnlyTogetherWithOneCategory() async throws {
        let purchase = try await home.add("-50")
        try await home.split(purchase.id, ["Food": "30", "Home": ""])

        await #expect(throws: AccountsError.isSplit) {
            try await home.edit(purchase.id, TransactionDraft(amount: "-51"))
        }
        let edited = try await home.edit(
            purchase.id,
            TransactionDraft(amount: "-51", category: "food")
        )

        #expect(edited.splits.isEmpty)
        #expect(edited.category == "Food")
    }

    // MARK: Transfers

    @Test func onlyTheAmountFollowsToTheOtherSideOfATransfer() async throws {
        let sides = try await home.transfer(TransferDraft(from: "Bank", to: "Cash", amount: "100"))
        let draft = TransactionDraft(date: try day("2026-03-16"), amount: "80", isCleared: true)

        try await home.edit(sides[1].id, draft)

        let rows = try await home.rows()
        #expect(rows.map(\.amount) == [dollars(8000), dollars(-8000)])
        #expect(rows.map(\.date.description) == ["2026-03-16", "2026-03-14"])
        #expect(rows.map(\.status) == [.cleared, .uncleared])
    }

    @Test func aTransferKeepsTwoAccountsAndIsDeletedWhole() async throws {
        let sides = try await home.transfer(TransferDraft(from: "Bank", to: "Cash", amount: "100"))

        await #expect(throws: AccountsError.sameAccount) {
            try await home.edit(sides[0].id, TransactionDraft(account: "Cash"))
        }
        try await home.delete(sides[1].id)

        #expect(try await home.balances() == ["1000.00", "0.00", "0"])
    }

    @Test func aTransferThatArrivesBeforeItLeavesNeedsConsent() async throws {
        let yesterday = try day("2026-03-13")
        var draft = TransferDraft(from: "Bank", to: "Cash", amount: "1")
        let sides = try await home.transfer(draft)
        draft.arrives = yesterday

        await #expect(throws: Unanswered(.arrivesEarly)) {
            try await home.transfer(draft)
        }
        await #expect(throws: Unanswered(.arrivesEarly)) {
            try await home.edit(sides[1].id, TransactionDraft(date: yesterday))
        }
    }

    @Test func aTransferBetweenCurrenciesHasAnAmountOnEachSide() async throws {
        var draft = TransferDraft(from: "Bank", to: "Yen", amount: "100")
        await #expect(throws: AccountsError.receivedMissing(try Currency("JPY"))) {
            try await home.transfer(draft)
        }

        draft.received = "15,000"
        let sides = try await home.transfer(draft)
        try await home.edit(sides[0].id, TransactionDraft(amount: "-101"))

        #expect(try await home.balances() == ["899.00", "0.00", "15000"])
    }
}
