import CorePresentation
import CoreUI
import TestSupport
import Testing

@testable import Accounts

/// A folder has a card's statements for two months, which overlap, and one of a bank account.
@MainActor
struct BatchReducerTests {
    let app: TestApp<AccountsFeature>
    let downloads: TemporaryFolder
    let sendBank = "--send=bank-02.csv=Bank"
    let sendVisa = "--send=visa-01.csv=Visa"

    init() async throws {
        app = try TestApp(AccountsFeature.self)
        try await app.run("open", "Bank")
        try await app.run("open", "Visa", "--type", "card")

        downloads = try TemporaryFolder()
        let cardHeading = "Date,Description,Amount\n"
        try downloads.write("visa-01.csv", cardHeading + "2026-01-30,Deli,5.00\n")
        try downloads.write(
            "visa-02.csv",
            cardHeading + "2026-01-30,Deli,5.00\n2026-02-03,Inn,80.00\n"
        )
        try downloads.write("bank-02.csv", "Date,Payee,Amount\n2026-02-01,Rent,-900.00\n")
    }

    @Test func theCommandAsksForEachKindOfFileInTurn() async {
        let first = await app.refusal("import", downloads.path)
        let second = await app.refusal("import", downloads.path, "--send", "bank-02.csv=Bank")

        #expect(first?.contains("\n  --send 'bank-02.csv=Bank'\n") == true)
        #expect(second?.contains("\n  --send 'visa-01.csv=Visa'\n") == true)
    }

    @Test func oneOpenQuestionStopsEveryFile() async throws {
        let question = await app.refusal("import", downloads.path, sendBank, sendVisa)

        #expect(question?.contains("visa-01.csv, for Visa:") == true)
        #expect(try await balances() == ["0.00", "0.00"])
    }

    @Test func anAnswerGoesOnlyToTheFilesThatAskAndAllIsOneStep() async throws {
        try await app.run("import", downloads.path, sendBank, sendVisa, "--invert")
        #expect(try await balances() == ["-900.00", "-85.00"])

        let undone = try await app.run("undo")
        #expect(undone.text == "Undone: Imported 3 statements (3 new).")
        #expect(try await balances() == ["0.00", "0.00"])
    }

    @Test func aDryRunCountsAnOverlapOnceAndChangesNothing() async throws {
        let report = try await app.run(
            "import",
            downloads.path,
            sendBank,
            sendVisa,
            "--invert",
            "--dry-run"
        )

        #expect(report.text.hasSuffix("Would import 3 statements: 3 new, 1 already there."))
        #expect(try await balances() == ["0.00", "0.00"])
    }

    @Test func theNextMonthNeedsNoOptions() async throws {
        try await app.run("import", downloads.path, sendBank, sendVisa, "--invert")
        try downloads.write("visa-03.csv", "Date,Description,Amount\n2026-03-03,Bus,2.00\n")

        try await app.run("import", downloads.path)

        #expect(try await balances() == ["-900.00", "-87.00"])
    }

    @Test func theScreenSettlesEachKindOnceAndThenImports() async throws {
        await app.open()
        await app.press("I", .paste(downloads.path), .control("s"))
        #expect(app.screen.contains("3 files need your attention."))

        let settleWithFirstChoice: [Key] = [.enter, .enter]
        for key in settleWithFirstChoice + settleWithFirstChoice + settleWithFirstChoice {
            await app.press(key)
        }
        try app.expectFrame("import-several")

        await app.press(.enter)
        #expect(try await balances() == ["-900.00", "-85.00"])
    }

    @Test func aFileThatIsLeftOutNeedsNothing() async throws {
        let file = try statementFile("Date,Payee,Amount\n2026-02-01,Rent,-900.00\n")
        let entry = BatchEntry(id: 0, name: "a.csv", signature: file.signature)
        var state = BatchState(step: .reviewing)
        state.entries = [entry]
        let store = TestStore(app.makeContainer().batchReducer(for: [file]), state: state)

        store.send(.proceedTapped)
        store.send(.leaveOutTapped) { state in
            state.entries[0].isLeftOut = true
            state.step = .reading
        }
        try await store.receive { $0.step = .reviewing }
        store.send(.proceedTapped)

        #expect(store.routes == [.chooseAccount(for: [entry])])
    }

    private func balances() async throws -> [String] {
        try await app.makeContainer().listAccounts.execute().get().map(\.balance.decimal)
    }
}
