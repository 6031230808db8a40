import CorePresentation

/// What can happen on a month's report.
enum MonthReportEvent: Sendable {
    case list(ListEvent)
    case previousMonthTapped
    case nextMonthTapped
    case showTransactionsTapped
    case renameTapped

    case reportsLoaded(Result<[MonthReport], AccountsError>)
    case paneLoaded(TransactionsPane.Loaded)
}

/// The logic of the screen that shows a month's income and spending by category.
struct MonthReportReducer: Reducer {
    struct State: Equatable {
        var month: Month
        /// One report for each currency.
        var reports: [MonthReport] = []
        var lines = ListState<MonthReportLine>()
        /// The transactions behind the selected total.
        var transactions = Loadable<[Transaction]>.loading

        /// The filter that finds those transactions.
        var selectedFilter: FilterDraft? {
            lines.selected.map { FilterDraft(category: $0.total.category, in: month) }
        }
    }

    enum Route: Equatable {
        case register(FilterDraft)
        case renameCategory(String)
    }

    let getReport: GetReportUseCase
    let pane: TransactionsPane

    func refresh(_ state: inout State) -> Effect<MonthReportEvent, Route> {
        let month = state.month
        return .load { .reportsLoaded(await getReport.execute(month)) }
    }

    func reduce(
        _ state: inout State,
        _ event: MonthReportEvent
    ) -> Effect<MonthReportEvent, Route> {
        switch event {
        case .list(let event):
            let filterBefore = state.selectedFilter
            state.lines.apply(event)
            guard state.selectedFilter != filterBefore else { return .none }
            state.transactions = .loading
            return pane.load(state.selectedFilter, as: MonthReportEvent.paneLoaded)

        case .previousMonthTapped:
            state.month = state.month.previous
            return refresh(&state)

        case .nextMonthTapped:
            state.month = state.month.next
            return refresh(&state)

        case .showTransactionsTapped:
            guard let filter = state.selectedFilter else { return .none }
            return .route(.register(filter))

        case .renameTapped:
            guard let category = state.lines.selected?.total.category else { return .none }
            return .route(.renameCategory(category))

        case .reportsLoaded(let result):
            state.reports = Loadable(result).value ?? []
            state.lines.receive(result.map { $0.flatMap(MonthReportLine.lines) })
            return pane.load(state.selectedFilter, as: MonthReportEvent.paneLoaded)

        case .paneLoaded(let result):
            state.transactions = Loadable(result)
            return .none
        }
    }
}
