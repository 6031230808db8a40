import CorePresentation

/// What the report screen shows.
struct ReportViewState {
    /// The total of one name or one day.
    struct Row {
        let title: String
        let time: String
        /// Its part of the whole, such as `40%`.
        let share: String
        /// Its length beside the largest, from 0 to 1.
        let fraction: Double
    }

    let periods: [String]
    let periodIndex: Int
    let isByDay: Bool
    let rows: Rows<Row>
    /// The selected name's days, or the selected day's names.
    let parts: [Bar]
    /// The dates and their total.
    let summary: String
}

/// Words the state of the report screen.
struct ReportViewModel: ViewModel {
    private static let percent = 100.0

    let store: Store<ReportReducer>

    var viewState: ReportViewState {
        let state = store.state
        let total = state.report?.total ?? .zero
        let largest = state.groups.items.map(\.total).max() ?? .zero

        return ReportViewState(
            periods: state.periods.map(\.title),
            periodIndex: state.periodIndex,
            isByDay: state.grouping == .day,
            rows: state.groups.rows { row(for: $0, largest: largest, total: total) },
            parts: state.groups.selected.map(bars) ?? [],
            summary: state.report.map(summary) ?? ""
        )
    }

    private func summary(of report: TimeReport) -> String {
        "\(report.range.text): \(TimeMapper.withUnits(report.total)) in all"
    }

    /// A report leaves out empty shares, so with any group, neither length is zero.
    private func row(
        for group: TimeReport.Group,
        largest: Duration,
        total: Duration
    ) -> ReportViewState.Row {
        let share = (group.total / total * Self.percent).rounded()
        return ReportViewState.Row(
            title: group.title,
            time: TimeMapper.withHours(group.total),
            share: "\(Int(exactly: share) ?? 0)%",
            fraction: group.total / largest
        )
    }

    private func bars(of group: TimeReport.Group) -> [Bar] {
        group.shares.map { share in
            let label = group.id == .day(share.day) ? share.name.text : share.day.description
            let text = TimeMapper.withHours(share.time)
            return Bar(label, value: share.time / .seconds(1), text: text)
        }
    }
}
