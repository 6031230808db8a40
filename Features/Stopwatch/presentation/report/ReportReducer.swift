import CoreDomain
import CorePresentation

/// What can happen on the report screen.
enum ReportEvent: Sendable {
    case list(ListEvent)
    case nextPeriodTapped
    case previousPeriodTapped
    case periodTapped(index: Int)
    case groupingTapped
    case datesTapped
    case datesChosen(DayRange)
    case reportLoaded(Result<TimeReport, StopwatchError>)
}

/// The logic of the screen that charts where the time went.
struct ReportReducer: Reducer {
    struct State: Equatable {
        var period = ReportPeriod.week
        var grouping = TimeReport.Grouping.name
        var report: TimeReport?
        var groups = ListState<TimeReport.Group>()

        /// Chosen dates are among them only while they are shown.
        var periods: [ReportPeriod] {
            ReportPeriod.standard + (ReportPeriod.standard.contains(period) ? [] : [period])
        }

        var periodIndex: Int { periods.firstIndex(of: period) ?? 0 }
    }

    enum Route: Equatable {
        case dates(DayRange)
    }

    let reportTime: ReportTimeUseCase
    let time: any TimeSource

    func refresh(_ state: inout State) -> Effect<ReportEvent, Route> {
        let range = state.period.range(today: time.today)
        return .load { .reportLoaded(await reportTime.execute(range)) }
    }

    func reduce(_ state: inout State, _ event: ReportEvent) -> Effect<ReportEvent, Route> {
        switch event {
        case .list(let event):
            state.groups.apply(event)
            return .none

        case .nextPeriodTapped:
            return showPeriod(at: state.periodIndex + 1, &state)
        case .previousPeriodTapped:
            return showPeriod(at: state.periodIndex - 1, &state)
        case .periodTapped(let index):
            return showPeriod(at: index, &state)

        case .groupingTapped:
            state.grouping = state.grouping == .name ? .day : .name
            return refresh(&state)

        case .datesTapped:
            return .route(.dates(state.period.range(today: time.today)))
        case .datesChosen(let range):
            state.period = .custom(range)
            return refresh(&state)

        case .reportLoaded(let result):
            let grouping = state.grouping
            state.report = Loadable(result).value
            state.groups.receive(result.map { $0.groups(by: grouping) })
            return .none
        }
    }

    /// The periods go round at both ends.
    private func showPeriod(at index: Int, _ state: inout State) -> Effect<ReportEvent, Route> {
        let periods = state.periods
        state.period = periods[(index + periods.count) % periods.count]
        return refresh(&state)
    }
}

extension TimeReport.Group: Filterable {
    var filterText: String { title }
}
