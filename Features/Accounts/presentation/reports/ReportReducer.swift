import CoreDomain
import CorePresentation

/// What can happen on a report.
enum ReportEvent: Sendable {
    case list(ListEvent)
    case previousTapped
    case nextTapped
    /// Goes from a month to its year, and from a year to a month of it.
    case yearTapped
    case rangeTapped
    case convertTapped
    case showTransactionsTapped
    case renameTapped

    case rangeChosen(ReportRange)
    case conversionChosen(Currency?)

    case reportsLoaded(Result<ReportOutcome, AccountsError>)
    case paneLoaded(TransactionsPane.Loaded)
}

/// The logic of the screen that shows the income and spending of some days by category.
struct ReportReducer: Reducer {
    struct State: Equatable {
        var range: ReportRange
        /// The currency that everything is converted into, if any.
        var currency: Currency?
        var outcome = ReportOutcome()
        var lines = ListState<ReportLine>()
        /// The transactions behind the selected total.
        var transactions = Loadable<[Transaction]>.loading

        /// The filter that finds those transactions.
        var selectedFilter: FilterDraft? {
            guard let total = lines.selected?.total else { return nil }
            return FilterDraft(
                from: range.first,
                to: range.last,
                category: total.category ?? "",
                onlyUncategorised: total.category == nil,
                currency: outcome.reports.count > 1 ? total.amount.currency : nil
            )
        }
    }

    enum Route: Equatable {
        case register(FilterDraft)
        case renameCategory(String)
        case chooseRange
        case convert(Currency?)
    }

    let getReport: GetReportUseCase
    let pane: TransactionsPane
    let time: any TimeSource

    func refresh(_ state: inout State) -> Effect<ReportEvent, Route> {
        let range = state.range
        let currency = state.currency
        return .load { .reportsLoaded(await getReport.execute(range, in: currency)) }
    }

    func reduce(
        _ state: inout State,
        _ event: ReportEvent
    ) -> Effect<ReportEvent, Route> {
        switch event {
        case .list(let event):
            let filterBefore = state.selectedFilter
            state.lines.apply(event)
            guard state.selectedFilter != filterBefore else { return .none }
            state.transactions = .loading
            return pane.load(state.selectedFilter, as: ReportEvent.paneLoaded)

        case .previousTapped:
            state.range = state.range.previous
            return refresh(&state)

        case .nextTapped:
            state.range = state.range.next
            return refresh(&state)

        case .yearTapped:
            state.range = state.range.zoomed(today: time.today)
            return refresh(&state)

        case .rangeTapped:
            return .route(.chooseRange)

        case .convertTapped:
            return .route(.convert(state.currency))

        case .rangeChosen(let range):
            state.range = range
            return refresh(&state)

        case .conversionChosen(let currency):
            state.currency = currency
            return refresh(&state)

        case .showTransactionsTapped:
            guard let filter = state.selectedFilter else { return .none }
            return .route(.register(filter))

        case .renameTapped:
            guard let category = state.lines.selected?.total.category else { return .none }
            return .route(.renameCategory(category))

        case .reportsLoaded(let result):
            state.outcome = Loadable(result).value ?? ReportOutcome()
            state.lines.receive(result.map { $0.reports.flatMap(ReportLine.lines) })
            return pane.load(state.selectedFilter, as: ReportEvent.paneLoaded)

        case .paneLoaded(let result):
            state.transactions = Loadable(result)
            return .none
        }
    }
}
