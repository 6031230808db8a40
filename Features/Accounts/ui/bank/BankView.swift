import CoreUI

/// Lists the linked accounts, with how fresh each one is.
struct BankView: View {
    let state: BankViewState

    var title: String { "Bank" }

    var body: [any Element] {
        Table(state.rows, empty: emptyState) {
            Column("Account", \.name, .fill)
            Column("", \.age) { _ in .muted }
            Column("Balance", \.balance, .right)
        }
        if state.isWaitingForBank {
            Text("Asking the bank…", .muted)
        }
        if !state.isConnected, !state.rows.isEmpty {
            Text("Not connected. Press c to connect again.", .warning)
        }
    }

    var bindings: [Binding<BankEvent>] {
        if !state.isConnected {
            Binding("c", "connect", .connectTapped)
        } else if !state.isWaitingForBank {
            Binding("s", "sync", .syncTapped)
            Binding("l", "link", .linkTapped)
            Binding("e", "sync earlier", .syncEarlierTapped)
            Binding("d", "disconnect", .disconnectTapped)
        }
        Binding.list(state.rows, BankEvent.list)
        Binding<BankEvent>.copy(state.rows) { row in [row.name, row.balance].tabSeparated }
    }

    private var emptyState: EmptyState {
        guard state.isConnected else {
            return EmptyState(
                "No bank is connected.",
                advice: "Press c to connect through SimpleFIN."
            )
        }
        return EmptyState(
            "Connected, and nothing is synced yet.",
            advice: """
                Press s to sync, which opens an account for each one at the bank. To keep an \
                account that you already have, press l first.
                """
        )
    }
}
