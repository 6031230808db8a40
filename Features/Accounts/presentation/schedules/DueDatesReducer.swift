import CoreDomain
import CorePresentation

/// What can happen on the list of one schedule's dates.
enum DueDatesEvent: Sendable {
    case list(ListEvent)
    case skipTapped
    case settleTapped
    case unsettleTapped

    case statusLoaded(Result<ScheduleStatus, AccountsError>)
    case candidatesLoaded(CalendarDay, Result<[Transaction], AccountsError>)
    case rowChosen(Transaction.ID, due: CalendarDay)
    case changeFinished(Notice)
}

/// The logic of the screen that shows, and corrects, what has settled each date of a schedule.
struct DueDatesReducer: Reducer {
    struct State: Equatable {
        var schedule: Schedule
        var dates = ListState<DueDate>()
    }

    enum Route: Equatable {
        case chooseRow(among: [Transaction], due: CalendarDay)
    }

    static let candidatesLoad = LoadID()

    let listSchedules: ListSchedulesUseCase
    let skipSchedules: SkipSchedulesUseCase
    let settleSchedule: SettleScheduleUseCase
    let unsettleSchedule: UnsettleScheduleUseCase

    func refresh(_ state: inout State) -> Effect<DueDatesEvent, Route> {
        let id = String(state.schedule.id)
        return .load { .statusLoaded(await listSchedules.execute(id)) }
    }

    func reduce(_ state: inout State, _ event: DueDatesEvent) -> Effect<DueDatesEvent, Route> {
        let id = String(state.schedule.id)

        switch event {
        case .list(let event):
            state.dates.apply(event)
            return .none

        case .skipTapped:
            guard let due = state.dates.selected?.day else { return .none }
            return .commit {
                let result = await skipSchedules.execute([id], .on(due))
                return .changeFinished(Notice(result, success: \.sentence))
            }

        case .settleTapped:
            guard let due = state.dates.selected?.day else { return .none }
            return .load(Self.candidatesLoad) {
                .candidatesLoaded(due, await settleSchedule.candidates(for: id, due: due))
            }

        case .unsettleTapped:
            guard let due = state.dates.selected?.day else { return .none }
            return .commit {
                let result = await unsettleSchedule.execute(id, due: due)
                return .changeFinished(Notice(result, success: \.sentence))
            }

        case .statusLoaded(let result):
            if case .success(let status) = result {
                state.schedule = status.schedule
            }
            state.dates.receive(result.map(\.dates))
            return .none

        case .candidatesLoaded(let due, .success(let rows)):
            guard !rows.isEmpty else {
                return .notify(Notice("No transaction near \(due) is free to settle it."))
            }
            return .route(.chooseRow(among: rows, due: due))

        case .candidatesLoaded(_, .failure(let error)):
            return .notify(Notice(error))

        case .rowChosen(let rowID, let due):
            return .commit {
                let result = await settleSchedule.execute(id, by: rowID, due: due)
                return .changeFinished(Notice(result, success: \.sentence))
            }

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }
}
