import CoreUI

struct NetWorthView: View {
    let state: NetWorthViewState

    var title: String { state.title }

    var body: [any Element] {
        Table(
            state.rows,
            empty: EmptyState(
                "There are no accounts yet.",
                advice: "Press Esc, then n to open one."
            )
        ) {
            Column("Month", \.month) { _ in .muted }
            Column("At its end", \.amount, .right)
            Column("", .fill) { ProgressBar(abs($0.size), $0.size < 0 ? .bad : .accent) }
            Column("Change", \.change, .right) { _ in .muted }
        }
    }

    var bindings: [Binding<NetWorthEvent>] {
        if state.hasOtherCurrencies { Binding(.tab, "next currency", .nextCurrency) }
        Binding.move(NetWorthEvent.moved)
    }
}
