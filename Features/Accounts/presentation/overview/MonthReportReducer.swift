import CorePresentation

/// What can happen on a month's report.
enum MonthReportEvent: Sendable {
    case selectionMoved(Move)
    case previousMonthTapped
    case nextMonthTapped
    case showTransactionsTapped
    case renameTapped

    case reportsLoaded(Result<[MonthReport], AccountsError>)
}

/// The logic of the screen that shows a month's income and spending by category.
struct MonthReportReducer: Reducer {
    struct State: Equatable {
        var month: Month
        /// One report for each currency.
        var reports: [MonthReport] = []
        var lines = ListState<MonthReportLine>()
    }

    enum Route: Equatable {
        case register(FilterDraft)
        case renameCategory(String)
    }

    let getReport: GetReportUseCase

    func refresh(_ state: inout State) -> Effect<MonthReportEvent, Route> {
        let month = state.month
        return .load { .reportsLoaded(await getReport.execute(month)) }
    }

    func reduce(
        _ state: inout State,
        _ event: MonthReportEvent
    ) -> Effect<MonthReportEvent, Route> {
        switch event {
        case .selectionMoved(let move):
            state.lines.move(move)
            return .none

        case .previousMonthTapped:
            state.month = state.month.previous
            return refresh(&state)

        case .nextMonthTapped:
            state.month = state.month.next
            return refresh(&state)

        case .showTransactionsTapped:
            guard let total = state.lines.selected?.total else { return .none }
            return .route(.register(filter(for: total, in: state.month)))

        case .renameTapped:
            guard let category = state.lines.selected?.total.category else { return .none }
            return .route(.renameCategory(category))

        case .reportsLoaded(let result):
            state.reports = Loadable(result).value ?? []
            state.lines.receive(result.map { $0.flatMap(MonthReportLine.lines) })
            return .none
        }
    }

    /// The filter that finds the transactions behind a total.
    private func filter(for total: CategoryTotal, in month: Month) -> FilterDraft {
        FilterDraft(
            from: month.first,
            to: month.last,
            category: total.category ?? "",
            onlyUncategorised: total.category == nil
        )
    }
}
