import CoreDomain
import CorePresentation

/// Builds the schedules, their finder and the forecast.
extension AccountsContainer {
    // MARK: Commands

    var scheduleCommands: [Command] {
        let keeping = ScheduleCommands(
            addSchedule: addSchedule,
            listSchedules: listSchedules,
            editSchedule: editSchedule,
            removeSchedules: removeSchedules,
            names: names,
            time: platform.time
        )
        let dueDates = DueDateCommands(
            listSchedules: listSchedules,
            enterSchedule: enterSchedule,
            skipSchedules: skipSchedules,
            settleSchedule: settleSchedule,
            unsettleSchedule: unsettleSchedule,
            time: platform.time
        )
        let lookingAhead = ForecastCommands(
            findSchedules: findSchedules,
            acceptProposals: acceptProposals,
            getForecast: getForecast,
            names: names,
            time: platform.time
        )
        return keeping.all + dueDates.all + lookingAhead.all
    }

    // MARK: Screens

    var schedulesReducer: SchedulesReducer {
        SchedulesReducer(
            listSchedules: listSchedules,
            listAccounts: listAccounts,
            skipSchedules: skipSchedules,
            removeSchedules: removeSchedules
        )
    }

    var dueDatesReducer: DueDatesReducer {
        DueDatesReducer(
            listSchedules: listSchedules,
            skipSchedules: skipSchedules,
            settleSchedule: settleSchedule,
            unsettleSchedule: unsettleSchedule
        )
    }

    var proposalsReducer: ProposalsReducer {
        ProposalsReducer(findSchedules: findSchedules, acceptProposals: acceptProposals)
    }

    var forecastReducer: ForecastReducer {
        ForecastReducer(getForecast: getForecast, skipSchedules: skipSchedules)
    }

    // MARK: Forms

    var forecastEndForm: ForecastEndForm {
        ForecastEndForm(time: platform.time)
    }

    func addScheduleForm(accounts: [String]) -> AddScheduleForm {
        AddScheduleForm(
            accounts: accounts,
            addSchedule: addSchedule,
            known: loadSuggestions(),
            time: platform.time
        )
    }

    func editScheduleForm(for schedule: Schedule, accounts: [String]) -> EditScheduleForm {
        EditScheduleForm(
            original: schedule,
            accounts: accounts,
            editSchedule: editSchedule,
            known: loadSuggestions(),
            time: platform.time
        )
    }

    func enterScheduleForm(for status: ScheduleStatus) -> EnterScheduleForm {
        EnterScheduleForm(status: status, enterSchedule: enterSchedule, time: platform.time)
    }

    // MARK: Use cases

    private var addSchedule: AddScheduleUseCase {
        AddScheduleUseCase(books: books, time: platform.time)
    }

    private var listSchedules: ListSchedulesUseCase {
        ListSchedulesUseCase(books: books, time: platform.time)
    }

    private var editSchedule: EditScheduleUseCase {
        EditScheduleUseCase(books: books, time: platform.time)
    }

    private var removeSchedules: RemoveSchedulesUseCase {
        RemoveSchedulesUseCase(books: books, time: platform.time)
    }

    private var enterSchedule: EnterScheduleUseCase {
        EnterScheduleUseCase(books: books, time: platform.time)
    }

    private var skipSchedules: SkipSchedulesUseCase {
        SkipSchedulesUseCase(books: books, time: platform.time)
    }

    private var settleSchedule: SettleScheduleUseCase {
        SettleScheduleUseCase(books: books, time: platform.time)
    }

    private var unsettleSchedule: UnsettleScheduleUseCase {
        UnsettleScheduleUseCase(books: books, time: platform.time)
    }

    private var findSchedules: FindSchedulesUseCase {
        FindSchedulesUseCase(books: books, time: platform.time)
    }

    private var acceptProposals: AcceptProposalsUseCase {
        AcceptProposalsUseCase(books: books, time: platform.time)
    }

    private var getForecast: GetForecastUseCase {
        GetForecastUseCase(books: books, time: platform.time)
    }
}
