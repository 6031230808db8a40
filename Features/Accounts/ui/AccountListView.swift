import CoreUI

/// Draws the accounts with their balances.
struct AccountListView: View {
    /// In a lower window, the accounts need all the room.
    private static let leastHeightForMonth = 30
    /// The month's report has the smaller categories.
    private static let mostBars = 10

    let state: AccountListViewState

    var title: String { "Accounts" }

    var body: [any Element] {
        SplitView(detailTitle: state.rows.selected.map { "Latest in \($0.name)" }) {
            Responsive { room in
                accounts
                if hasAccounts, room.height >= Self.leastHeightForMonth, !room.isPlain {
                    Loaded(state.thisMonth) { box(for: $0) }
                }
            }
        } detail: {
            Loaded(transactions: state.latest)
        }
    }

    /// Books that cannot be read offer nothing to do.
    var bindings: [Binding<AccountListEvent>] {
        if !state.rows.hasFailed {
            everydayBindings
            occasionalBindings
            Binding.list(state.rows, AccountListEvent.list)
            Binding<AccountListEvent>.copy(state.rows, as: \.copyText)
        }
    }

    @ListBuilder<any Element>
    private var accounts: [any Element] {
        Table(state.rows, empty: emptyState) {
            Column("Account", \.name, .fill, style: \.nameStyle)
            Column("Type", \.kind) { _ in .muted }
            Column("Balance", \.balance, .right, style: \.balanceStyle)
            Column("", \.currency) { _ in .muted }
        }
        if hasAccounts {
            Text("Total  ", .muted, alignment: .right) + Text(state.total + " ", .strong)
        }
    }

    private func box(for month: AccountListViewState.ThisMonth) -> Border {
        Border(month.title) {
            Text(month.headline, .strong)
            if !month.spending.isEmpty {
                Frame(height: 1)
                Text("Largest spending", .muted)
                BarChart(Array(month.spending.prefix(Self.mostBars)))
            }
            if !month.concerns.isEmpty {
                Frame(height: 1)
                DetailList(month.concerns)
            }
        }
    }

    private var emptyState: EmptyState {
        EmptyState(
            "There are no accounts yet.",
            advice: "Press n to open one, or B to connect your bank."
        )
    }

    private var hasAccounts: Bool { !state.rows.isEmpty }

    /// Until there is an account, the footer shows only the two ways to get one.
    @ListBuilder<Binding<AccountListEvent>>
    private var everydayBindings: [Binding<AccountListEvent>] {
        Binding(.enter, "show", .accountActionTapped(.showRegister), inFooter: hasAccounts)
        Binding("a", "add", .accountActionTapped(.addTransaction), inFooter: hasAccounts)
        Binding("t", "transfer", .accountActionTapped(.transfer), inFooter: hasAccounts)
        Binding("i", "import", .accountActionTapped(.importStatement), inFooter: hasAccounts)
        Binding("n", "new account", .linkTapped(.openAccount))
        Binding("c", "categorise", .linkTapped(.queue), inFooter: hasAccounts)
        Binding("m", "month", .linkTapped(.monthReport), inFooter: hasAccounts)
        Binding("b", "budgets", .linkTapped(.budgets), inFooter: hasAccounts)
        Binding("w", "worth", .linkTapped(.netWorth), inFooter: hasAccounts)
        Binding("r", "reconcile", .accountActionTapped(.reconcile), inFooter: hasAccounts)
        Binding("B", "bank", .linkTapped(.bank))
    }

    @ListBuilder<Binding<AccountListEvent>>
    private var occasionalBindings: [Binding<AccountListEvent>] {
        let pairLabel = "pair transfers between statements"
        Binding("p", pairLabel, .linkTapped(.likelyTransfers), inFooter: false)
        Binding(
            "I",
            "import a folder or several files",
            .linkTapped(.importSeveral),
            inFooter: false
        )
        Binding(
            "s",
            "show the entries that imports matched",
            .linkTapped(.matches),
            inFooter: false
        )
        Binding("/", "search all accounts", .linkTapped(.search), inFooter: false)
        Binding("e", "rename or edit the account", .accountActionTapped(.edit), inFooter: false)
        if state.rows.selected?.isClosed == true {
            Binding("d", "reopen", .accountActionTapped(.toggleClosed))
        } else {
            Binding("d", "close the account", .accountActionTapped(.toggleClosed), inFooter: false)
        }
        Binding("T", "trend over months or years", .linkTapped(.trend), inFooter: false)
        Binding("X", "exchange rates", .linkTapped(.rates), inFooter: false)
        Binding("V", "review categories and balances", .linkTapped(.review), inFooter: false)
        Binding("S", "schedules", .linkTapped(.schedules), inFooter: false)
        Binding("F", "forecast", .linkTapped(.forecast), inFooter: false)
        Binding("R", "rules", .linkTapped(.rules), inFooter: false)
        Binding("#", "tags", .linkTapped(.tags), inFooter: false)
        Binding("v", "move in from another program", .linkTapped(.moveIn), inFooter: false)
        Binding("x", "export", .linkTapped(.export), inFooter: false)
    }
}

extension AccountRow {
    fileprivate var nameStyle: Style { isClosed ? .muted : .plain }

    fileprivate var balanceStyle: Style {
        guard !isClosed else { return .muted }
        return isNegative ? .bad : .plain
    }
}
