import CoreUI

/// Draws one account's balance ahead, as a chart above a list.
struct ForecastView: View {
    /// In a lower window, the list needs all the room.
    private static let leastHeightForChart = 16
    /// The chart takes this share of the height.
    private static let chartShare = 0.4

    let state: ForecastViewState

    var title: String { state.title }

    var body: [any Element] {
        Responsive { room in
            for warning in state.warnings {
                Text("! \(warning)", .bad)
            }
            if !state.headline.isEmpty {
                Text(state.headline, .strong)
            }
            if let curve = state.curve, room.height >= Self.leastHeightForChart, !room.isPlain {
                let height = Int(Double(room.height) * Self.chartShare)
                Frame(height: .cells(height)) { BalanceChart(curve: curve).element }
            }
            table
        }
    }

    var bindings: [Binding<ForecastEvent>] {
        if state.hasOtherAccounts {
            Binding(.tab, "next account", .nextAccountTapped)
            Binding(.backTab, "previous account", .previousAccountTapped, inFooter: false)
        }
        Binding(.left, "shorter", .shorterTapped)
        Binding(.right, "longer", .longerTapped)
        Binding("e", "end date", .lastDayTapped)
        if state.rows.selected?.isScheduled == true {
            Binding("s", "skip", .skipTapped)
        }
        Binding("S", "schedules", .schedulesTapped)
        Binding.list(state.rows, ForecastEvent.list)
        Binding<ForecastEvent>.copy(state.rows, as: \.copyText)
    }

    private var table: any Element {
        let isBadBelowZero = state.curve?.isBadBelowZero == true
        let empty = EmptyState("Nothing is expected.", advice: "Press S to schedule bills and pay.")
        return Table(state.rows, empty: empty) {
            Column("Date", \.date) { _ in .muted }
            Column("Payee", \.payee, .fill)
            Column("", \.note) { $0.isOverdue ? .warning : .muted }
            Column("Amount", \.amount, .right) { $0.isIncome ? .good : .plain }
            Column("Balance", \.balance, .right) {
                isBadBelowZero && $0.isBelowZero ? .bad : .plain
            }
        }
    }
}
