import CorePresentation
import CoreUI
import TestSupport
import Testing

@testable import Accounts

/// Two rows came in a CSV file, and a QIF file has two that look like them.
@MainActor
struct LookalikesReducerTests {
    let app: TestApp<AccountsFeature>
    let qif: String

    init() async throws {
        app = try TestApp(AccountsFeature.self)
        let csv = try app.folder.write(
            "a.csv",
            "Date,Description,Amount\n2026-02-20,Bakery,-4.00\n2026-02-21,Bus,-2.00\n"
        )
        qif = try app.folder.write(
            "b.qif",
            "!Type:Bank\nD02/21/2026\nT-4.00\nPPOS BAKERY\n^\nD02/22/2026\nT-2.00\nPKIOSK\n^\n"
        )
        try await app.run("open", "Bank")
        try await app.run("import", csv, "--account", "Bank")
    }

    @Test func theQuestionListsTheIDs() async {
        let question = await app.refusal("import", qif, "--account", "Bank")

        #expect(question?.contains("#2  -2.00  2026-02-21 Bus  and  2026-02-22 KIOSK") == true)
    }

    @Test func onlyTheNamedRowsAreNewAndTheAnswerLasts() async throws {
        try await app.run("import", qif, "--account", "Bank", "--lookalikes", "new=2")
        try await app.run("import", qif, "--account", "Bank")

        #expect(try await payees() == ["Bakery", "Bus", "KIOSK"])
    }

    @Test func anIDThatFitsNoRowChangesNothing() async throws {
        let refusal = await app.refusal("import", qif, "--account=Bank", "--lookalikes=new=2,9")

        #expect(refusal == AccountsError.noLookalike(9).message)
        #expect(try await payees() == ["Bakery", "Bus"])
    }

    @Test func theImportScreenAsksRowByRow() async throws {
        await app.open()
        await app.press("i", .paste(qif), .control("s"))

        await app.press("r", .down, " ", .enter, .enter)

        #expect(try await payees() == ["Bakery", "Bus", "KIOSK"])
    }

    @Test func togglingTwiceAnswersThatAllAreTheSame() throws {
        let lookalike = Lookalike(id: 7, earlier: nil, incoming: try SampleBooks().coffee)
        let state = LookalikesReducer.State(lookalikes: ListState([lookalike]))
        let store = TestStore(LookalikesReducer(), state: state)

        store.send(.toggleTapped) { $0.newIDs = [7] }
        store.send(.toggleTapped) { $0.newIDs = [] }
        store.send(.doneTapped)

        #expect(store.routes == [.same])
    }

    private func payees() async throws -> [String] {
        try await app.storedRows().map(\.payee).sorted()
    }
}
