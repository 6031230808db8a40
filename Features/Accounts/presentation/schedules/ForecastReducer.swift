import CoreDomain
import CorePresentation

/// What can happen on the forecast.
enum ForecastEvent: Sendable {
    case list(ListEvent)
    case nextAccountTapped
    case previousAccountTapped
    case shorterTapped
    case longerTapped
    case lastDayTapped
    case skipTapped
    case schedulesTapped

    case lastDayChosen(CalendarDay)
    case forecastLoaded(Result<Forecast, AccountsError>)
    case changeFinished(Notice)
}

/// The logic of the screen that shows the balances ahead, one account at a time.
struct ForecastReducer: Reducer {
    struct State: Equatable {
        /// It is `nil` until the user has chosen one.
        var lastDay: CalendarDay?
        var forecast: Forecast?
        var accountID: Account.ID?
        /// The lines of the shown account.
        var lines = ListState<Forecast.Line>()

        var outlook: Forecast.Outlook? {
            forecast?.outlooks.first { $0.account.id == accountID }
        }
    }

    enum Route: Equatable {
        case askLastDay
        case schedules
    }

    /// The lengths, in days, that the forecast steps through: from a month to five years.
    private static let lengths = [30, 60, Forecast.usualDays, 182, 365, 730, 1826]

    let getForecast: GetForecastUseCase
    let skipSchedules: SkipSchedulesUseCase

    func refresh(_ state: inout State) -> Effect<ForecastEvent, Route> {
        let lastDay = state.lastDay
        return .load { .forecastLoaded(await getForecast.execute(account: nil, through: lastDay)) }
    }

    func reduce(_ state: inout State, _ event: ForecastEvent) -> Effect<ForecastEvent, Route> {
        switch event {
        case .list(let event):
            state.lines.apply(event)
            return .none

        case .nextAccountTapped:
            showAccount(steppingBy: 1, in: &state)
            return .none

        case .previousAccountTapped:
            showAccount(steppingBy: -1, in: &state)
            return .none

        case .shorterTapped:
            guard let lastDay = state.forecast?.lastDay else { return .none }
            return show(through: steps(in: state).last { $0 < lastDay }, in: &state)

        case .longerTapped:
            guard let lastDay = state.forecast?.lastDay else { return .none }
            return show(through: steps(in: state).first { $0 > lastDay }, in: &state)

        case .lastDayTapped:
            return .route(.askLastDay)

        case .skipTapped:
            guard let entry = state.lines.selected?.entry, let id = entry.scheduleID else {
                return .none
            }
            return .commit {
                let result = await skipSchedules.execute([String(id)], .on(entry.date))
                return .changeFinished(Notice(result, success: \.sentence))
            }

        case .schedulesTapped:
            return .route(.schedules)

        case .lastDayChosen(let day):
            return show(through: day, in: &state)

        case .forecastLoaded(let result):
            if case .success(let forecast) = result {
                state.forecast = forecast
                state.accountID = (state.outlook ?? forecast.mostPressing)?.account.id
            }
            let lines = state.outlook?.lines ?? []
            state.lines.receive(result.map { _ in lines })
            return .none

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }

    private func steps(in state: State) -> [CalendarDay] {
        guard let today = state.forecast?.today else { return [] }
        return Self.lengths.map(today.adding)
    }

    private func show(
        through lastDay: CalendarDay?,
        in state: inout State
    ) -> Effect<ForecastEvent, Route> {
        guard let lastDay else { return .none }
        state.lastDay = lastDay
        return refresh(&state)
    }

    private func showAccount(steppingBy step: Int, in state: inout State) {
        guard let outlooks = state.forecast?.outlooks,
            let index = outlooks.firstIndex(where: { $0.account.id == state.accountID })
        else { return }

        let outlook = outlooks[(index + step + outlooks.count) % outlooks.count]
        state.accountID = outlook.account.id
        state.lines = ListState(outlook.lines)
    }
}

extension Forecast {
    /// The account to show first: the first to go below zero, or else the busiest.
    fileprivate var mostPressing: Outlook? {
        shortOutlooks.first
            ?? outlooks.max { first, second in first.lines.count < second.lines.count }
    }
}
