import CorePresentation

enum MonthReportEvent: Sendable {
    case moved(Move)
    case earlier, later, show, rename
    case loaded(Result<[MonthReport], AccountsError>)
}

struct MonthReportReducer: Reducer {
    struct Line: Equatable, Identifiable {
        let total: CategoryTotal
        let isIncome: Bool
        /// All the income or all the spending in that currency.
        let whole: Money

        var id: String { "\(isIncome) \(whole.currency.code) \(total.category ?? "")" }
    }

    struct State: Equatable {
        var month: Month
        var reports: [MonthReport] = []
        var lines = ListState<Line>()
    }

    enum Route: Equatable {
        case register(FilterDraft)
        case rename(String)
    }

    let report: GetReportUseCase

    func refresh(_ state: inout State) -> Effect<MonthReportEvent, Route> {
        .load { [month = state.month] in .loaded(await report.execute(month)) }
    }

    func reduce(_ state: inout State, _ event: MonthReportEvent) -> Effect<MonthReportEvent, Route>
    {
        switch event {
        case .moved(let move): state.lines.move(move)
        case .earlier: return show(state.month.previous, &state)
        case .later: return show(state.month.next, &state)
        case .show:
            guard let total = state.lines.selected?.total else { break }
            let filter = FilterDraft(
                from: state.month.first,
                to: state.month.last,
                category: total.category ?? "",
                onlyUncategorised: total.category == nil
            )
            return .route(.register(filter))
        case .rename:
            if let category = state.lines.selected?.total.category {
                return .route(.rename(category))
            }
        case .loaded(let result):
            state.reports = Loadable(result).value ?? []
            state.lines.receive(result.map { $0.flatMap(lines) })
        }
        return .none
    }

    private func show(_ month: Month, _ state: inout State) -> Effect<MonthReportEvent, Route> {
        state.month = month
        return refresh(&state)
    }

    private func lines(of report: MonthReport) -> [Line] {
        report.earned.map { Line(total: $0, isIncome: true, whole: report.income) }
            + report.spent.map { Line(total: $0, isIncome: false, whole: report.spending) }
    }
}
