import CoreDomain
import CorePresentation
import CoreUI
import TestSupport
import Testing

@testable import Accounts

struct AccountsPreviews {
    let sample: SampleBooks

    init() throws {
        sample = try SampleBooks()
    }

    @Test func accounts() throws {
        let rows = Rows.sample(sample.accounts.map(AccountRow.init))

        try Preview.check(
            "accounts",
            [
                Preview("empty", accountList(.sample([]))),
                Preview("full", accountList(rows)),
                Preview("failed", accountList(.failed())),
                Preview("wide", size: .wide, accountList(rows)),
            ]
        )
    }

    @Test func register() throws {
        let rows = Rows.sample(sample.rows, selecting: 1)

        try Preview.check(
            "register",
            [
                Preview("empty", register(.sample([]))),
                Preview("full", register(rows)),
                Preview("failed", register(.failed())),
                Preview("wide", size: .wide, register(rows)),
            ]
        )
    }

    @Test func queue() throws {
        let uncategorised = sample.rows.filter(\.category.isEmpty)
        let rows = Rows.sample(
            uncategorised.map { QueueRow(transaction: $0, suggestion: "Coffee? (unsure)") }
        )

        try Preview.check(
            "queue",
            [
                Preview("empty", queue(.sample([]))),
                Preview("full", queue(rows)),
                Preview("failed", queue(.failed())),
                Preview("wide", size: .wide, queue(rows)),
            ]
        )
    }

    @Test func rules() throws {
        let rule = RuleRow(Rule(text: "corner", category: "Groceries", payee: "Corner Shop"))

        try Preview.check(
            "rules",
            [
                Preview("empty", RulesView(state: RulesViewState(rows: .sample([])))),
                Preview("full", RulesView(state: RulesViewState(rows: .sample([rule])))),
                Preview("failed", RulesView(state: RulesViewState(rows: .failed()))),
            ]
        )
    }

    @Test func monthReport() throws {
        let rows = Rows<ReportViewState.Row>.sample([
            .init(category: "Groceries", amount: "30.00 USD", isIncome: false, share: 0.7),
            .init(category: "Home", amount: "12.10 USD", isIncome: false, share: 0.3),
        ])

        try Preview.check(
            "month",
            [
                Preview("empty", monthReport(.sample([]))),
                Preview("full", monthReport(rows)),
                Preview("failed", monthReport(.failed())),
                Preview("wide", size: .wide, monthReport(rows)),
            ]
        )
    }

    @Test func reconcile() throws {
        let rows = sample.rows.map {
            ReconcileViewState.Row(isTicked: $0.isIncome, transaction: $0)
        }
        let full = ReconcileViewState(
            title: "Reconcile Checking to 2026-03-14",
            figures: .init(statement: "3,644.00", ticked: "3,650.00", difference: "-6.00 USD"),
            advice: ["#3 2026-03-14 CAFE ROMA -6.00 equals the difference: tick it?"],
            rows: .sample(rows)
        )

        try Preview.check(
            "reconcile",
            [
                Preview("empty", ReconcileView(state: ReconcileViewState(rows: .sample([])))),
                Preview("full", ReconcileView(state: full)),
                Preview("failed", ReconcileView(state: ReconcileViewState(rows: .failed()))),
                Preview("wide", size: .wide, ReconcileView(state: full)),
            ]
        )
    }

    @Test func bank() throws {
        let linked = AccountSnapshot(account: sample.checking, isLinked: true, age: .seconds(7200))

        try Preview.check(
            "bank",
            [
                Preview("empty", bank(.sample([]), isConnected: false)),
                Preview("full", bank(.sample([LinkedAccountRow(linked)]), isConnected: true)),
                Preview("failed", bank(.failed(), isConnected: false)),
            ]
        )
    }

    @Test func likelyTransfers() throws {
        let transfer = sample.likelyTransfer
        let rows = Rows.sample([TransferRow(transfer)])

        try Preview.check(
            "likely-transfers",
            [
                Preview("empty", transfers(.sample([]), sides: [])),
                Preview("full", transfers(rows, sides: [transfer.sent, transfer.received])),
                Preview("failed", transfers(.failed(), sides: [])),
            ]
        )
    }

    @Test func matches() throws {
        var bankRow = sample.coffee
        bankRow.originalPayee = "SQ *BRIDGE TOLL 0625"
        let rows = Rows.sample([MatchRow(EntryMatch(joining: sample.coffee, with: bankRow))])

        try Preview.check(
            "matches",
            [
                Preview("empty", MatchesView(state: MatchesViewState(rows: .sample([])))),
                Preview("full", MatchesView(state: MatchesViewState(rows: rows))),
                Preview("failed", MatchesView(state: MatchesViewState(rows: .failed()))),
                Preview("wide", size: .wide, MatchesView(state: MatchesViewState(rows: rows))),
            ]
        )
    }

    @Test func lookalikes() throws {
        let rows = Rows.sample([
            LookalikeRow(Lookalike(id: 2, earlier: sample.groceries, incoming: sample.groceries)),
            LookalikeRow(Lookalike(id: 3, earlier: nil, incoming: sample.coffee), isNew: true),
        ])
        let view = LookalikesView(state: LookalikesViewState(rows: rows, newCount: 1))

        try Preview.check("lookalikes", [Preview("full", view)])
    }

    @Test func importSeveral() throws {
        let signature = FileSignature(layout: "ofx", accountNumber: nil, nameStem: "")
        let entries = [
            BatchEntry(id: 0, name: "visa-03.ofx", signature: signature),
            BatchEntry(id: 1, name: "old.ofx", signature: signature, isLeftOut: true),
        ]
        let state = BatchViewState(
            rows: .sample(entries.map(BatchRow.init)),
            heading: "1 file needs your attention.",
            proceedLabel: "settle",
            offersChanges: true
        )

        try Preview.check(
            "import-several",
            [
                Preview("full", BatchView(state: state)),
                Preview("wide", size: .wide, BatchView(state: state)),
            ]
        )
    }

    // MARK: Views

    private func accountList(_ rows: Rows<AccountRow>) -> AccountListView {
        let thisMonth = AccountListViewState.ThisMonth(
            title: "March 2026",
            headline: sample.headline,
            concerns: [Detail("To categorise", "1 transaction", needsAttention: true)],
            spending: [
                Bar("Groceries", value: 30, text: "30.00"),
                Bar("Home", value: 12.1, text: "12.10"),
            ]
        )
        return AccountListView(
            state: AccountListViewState(
                rows: rows,
                total: sample.accounts.totalText,
                latest: .loaded(sample.rows),
                thisMonth: .loaded(thisMonth)
            )
        )
    }

    private func register(_ rows: Rows<TransactionRow>) -> RegisterView {
        RegisterView(
            state: RegisterViewState(
                title: "Checking",
                balance: "3,601.90 USD",
                bankStatus: "",
                filter: "",
                search: SearchState(),
                rows: rows,
                isOneAccount: true,
                hasRunningBalance: false,
                detail: "",
                editor: nil
            )
        )
    }

    private func queue(_ rows: Rows<QueueRow>) -> QueueView {
        QueueView(
            state: QueueViewState(
                title: "Categorise",
                rows: rows,
                shortcuts: ["Groceries", "Home", "Salary"],
                proposal: nil,
                offeredRule: nil
            )
        )
    }

    private func monthReport(_ rows: Rows<ReportViewState.Row>) -> ReportView {
        ReportView(
            state: ReportViewState(
                range: "March 2026",
                isYear: false,
                emptyMessage: "There is no income or spending in March 2026.",
                headlines: rows.isEmpty ? [] : [sample.headline],
                rows: rows,
                transactions: .loaded([TransactionRow(of: sample.groceries)])
            )
        )
    }

    private func bank(_ rows: Rows<LinkedAccountRow>, isConnected: Bool) -> BankView {
        BankView(
            state: BankViewState(isConnected: isConnected, isWaitingForBank: false, rows: rows)
        )
    }

    private func transfers(_ rows: Rows<TransferRow>, sides: [Transaction]) -> TransfersView {
        TransfersView(state: TransfersViewState(rows: rows, sides: sides.map(StatementRow.init)))
    }
}
