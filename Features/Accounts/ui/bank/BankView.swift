import CoreUI

struct BankView: View {
    let state: BankViewState

    var title: String { "Bank" }

    var body: [any Element] {
        Table(state.rows, empty: empty) {
            Column("Account", \.name, .fill)
            Column("", \.age) { _ in .muted }
            Column("Balance", \.balance, .right)
        }
        if state.isAsking { Text("Asking the bank…", .muted) }
        if !state.isConnected, !state.rows.isEmpty {
            Text("Not connected. Press c to connect again.", .warning)
        }
    }

    var bindings: [Binding<BankEvent>] {
        if !state.isConnected {
            Binding("c", "connect", .connect)
        } else if !state.isAsking {
            Binding("s", "sync", .sync)
            Binding("l", "link", .link)
            Binding("e", "sync earlier", .syncEarlier)
            Binding("d", "disconnect", .askToDisconnect)
        }
        Binding.move(BankEvent.moved)
    }

    private var empty: EmptyState {
        state.isConnected
            ? EmptyState(
                "Connected, and nothing is synced yet.",
                advice:
                    "Press s to sync, which opens an account for each one at the bank. To keep an account that you already have, press l first."
            )
            : EmptyState("No bank is connected.", advice: "Press c to connect through SimpleFIN.")
    }
}
