import CorePresentation
import CoreUI

/// Draws the schedules, with the one that is due first at the top.
struct SchedulesView: View {
    /// A narrower list has no room for the category.
    private static let leastWidthForCategory = 92

    let rows: Rows<ScheduleRow>

    var title: String { "Schedules" }

    var body: [any Element] {
        SplitView(detailTitle: rows.selected?.payee) {
            Responsive { room in
                table(showsCategory: room.width >= Self.leastWidthForCategory)
            }
        } detail: {
            DetailList(rows.selected?.details ?? [])
            Frame(height: 1)
            for date in rows.selected?.dates ?? [] {
                HStack {
                    Text(date.due, .muted)
                    Frame(width: .fill) { Text(date.outcome, date.urgency.style) }
                    Text(date.amount)
                }
            }
        }
    }

    var bindings: [Binding<SchedulesEvent>] {
        Binding("a", "add", .addTapped)
        Binding("f", "find", .findTapped)
        if let selected = rows.selected {
            Binding(.enter, "dates", .openTapped)
            Binding("p", "pay", .enterTapped)
            Binding("s", "skip", .skipTapped)
            if selected.urgency == .overdue {
                Binding("O", "skip all that is overdue", .skipOverdueTapped, inFooter: false)
            }
            Binding("e", "edit", .editTapped)
            Binding("d", "remove", .removeTapped)
        }
        Binding("F", "forecast", .forecastTapped)
        Binding.marks(rows, SchedulesEvent.list)
        Binding.list(rows, SchedulesEvent.list)
        Binding<SchedulesEvent>.copy(rows, as: \.copyText)
    }

    private func table(showsCategory: Bool) -> any Element {
        let empty = EmptyState(
            "There are no schedules yet.",
            advice: "Press f to find the bills that recur, or a to add one."
        )
        return Table(rows, empty: empty) {
            Column("Next", \ScheduleRow.next) { _ in .muted }
            Column("", \ScheduleRow.due, style: \.urgency.style)
            Column("Payee", \ScheduleRow.payee, .fill)
            Column("Account", \ScheduleRow.account) { _ in .muted }
            if showsCategory {
                Column("Category", \ScheduleRow.category) { _ in .muted }
            }
            Column("Every", \ScheduleRow.every) { _ in .muted }
            Column("Amount", \ScheduleRow.amount, .right) { $0.isIncome ? .good : .plain }
        }
    }
}

extension Urgency {
    var style: Style {
        switch self {
        case .overdue: .bad
        case .dueToday: .warning
        case .upcoming: .plain
        case .inactive: .muted
        }
    }
}
