import CorePresentation

/// What can happen on the list of schedules.
enum SchedulesEvent: Sendable {
    case list(ListEvent)
    case addTapped
    case openTapped
    case editTapped
    case enterTapped
    case skipTapped
    case skipOverdueTapped
    case removeTapped
    case findTapped
    case forecastTapped

    case schedulesLoaded(Result<[ScheduleStatus], AccountsError>)
    /// The accounts that the form offers. With no schedule, the form adds one.
    case accountsLoaded(Result<[Account], AccountsError>, editing: Schedule?)
    case changeFinished(Notice)
}

/// The logic of the screen that lists the schedules.
struct SchedulesReducer: Reducer {
    struct State: Equatable {
        var schedules = ListState<ScheduleStatus>()
    }

    enum Route: Equatable {
        case add(accounts: [String])
        case edit(Schedule, accounts: [String])
        case dates(Schedule)
        case enter(ScheduleStatus)
        case proposals
        case forecast
    }

    static let accountsLoad = LoadID()

    let listSchedules: ListSchedulesUseCase
    let listAccounts: ListAccountsUseCase
    let skipSchedules: SkipSchedulesUseCase
    let removeSchedules: RemoveSchedulesUseCase

    func refresh(_ state: inout State) -> Effect<SchedulesEvent, Route> {
        .load { .schedulesLoaded(await listSchedules.execute()) }
    }

    func reduce(_ state: inout State, _ event: SchedulesEvent) -> Effect<SchedulesEvent, Route> {
        switch event {
        case .list(let event):
            state.schedules.apply(event)
            return .none

        case .addTapped:
            return loadAccounts(editing: nil)

        case .openTapped:
            guard let status = state.schedules.selected else { return .none }
            return .route(.dates(status.schedule))

        case .editTapped:
            guard let status = state.schedules.selected else { return .none }
            return loadAccounts(editing: status.schedule)

        case .enterTapped:
            guard let status = state.schedules.selected else { return .none }
            return .route(.enter(status))

        case .skipTapped:
            return skip(.next, in: &state)

        case .skipOverdueTapped:
            return skip(.allOverdue, in: &state)

        case .removeTapped:
            let ids = takeChosenIDs(from: &state)
            guard !ids.isEmpty else { return .none }
            return .commit {
                let result = await removeSchedules.execute(ids)
                return .changeFinished(Notice(result, success: \.sentenceOfferingUndo))
            }

        case .findTapped:
            return .route(.proposals)

        case .forecastTapped:
            return .route(.forecast)

        case .schedulesLoaded(let result):
            state.schedules.receive(result)
            return .none

        case .accountsLoaded(.success(let accounts), let schedule?):
            return .route(.edit(schedule, accounts: accounts.openNames))

        case .accountsLoaded(.success(let accounts), nil):
            guard !accounts.openNames.isEmpty else {
                return .notify(Notice("A schedule needs an account. Open one first."))
            }
            return .route(.add(accounts: accounts.openNames))

        case .accountsLoaded(.failure(let error), _):
            return .notify(Notice(error))

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }

    private func loadAccounts(editing schedule: Schedule?) -> Effect<SchedulesEvent, Route> {
        .load(Self.accountsLoad) {
            .accountsLoaded(await listAccounts.execute(), editing: schedule)
        }
    }

    private func skip(
        _ dates: SkipSchedulesUseCase.Dates,
        in state: inout State
    ) -> Effect<SchedulesEvent, Route> {
        let ids = takeChosenIDs(from: &state)
        guard !ids.isEmpty else { return .none }
        return .commit {
            .changeFinished(Notice(await skipSchedules.execute(ids, dates), success: \.sentence))
        }
    }

    private func takeChosenIDs(from state: inout State) -> [String] {
        let ids = state.schedules.chosen.map { String($0.id) }
        state.schedules.apply(.marksCleared)
        return ids
    }
}
