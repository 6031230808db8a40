import CoreDomain
import TestSupport

@testable import Stopwatch

/// The real use cases on fakes and a manual clock.
struct TestWorld {
    static let diskFailure = StopwatchError.fault(Fault("The disk failed.", remedy: "Try again."))

    var clock = ManualClock()
    var ringer = FakeRinger()
    let repository = FakeStopwatchRepository()
    let alarmLog = FakeAlarmLog()
    let waiter = FakeAlarmWaiter()

    var timer: TimerService { TimerService(time: clock) }
    var editor: StopwatchEditor { StopwatchEditor(repository: repository, timer: timer) }
    var actions: StopwatchActions { StopwatchActions(editor: editor) }
    var runs: FakeRunRepository { repository.runs }
    var calendar: LocalCalendar { LocalCalendar(time: clock) }
    var listHistory: ListHistoryUseCase { ListHistoryUseCase(runs: runs, time: clock) }
    var addRun: AddRunUseCase { AddRunUseCase(runs: runs, calendar: calendar) }
    var editRun: EditRunUseCase { EditRunUseCase(runs: runs, calendar: calendar) }
    var reportTime: ReportTimeUseCase { ReportTimeUseCase(runs: runs, calendar: calendar) }
    var setNotifying: SetNotifyingUseCase { SetNotifyingUseCase(editor: editor) }
    var schedule: AlarmSchedule { AlarmSchedule(listStopwatches: listStopwatches, log: alarmLog) }

    var startCountdown: StartCountdownUseCase {
        StartCountdownUseCase(
            editor: editor,
            calendar: calendar,
            settings: FakeSettings(),
            alwaysNotifies: StopwatchSettings.notify
        )
    }

    var armAlarms: ArmAlarmsUseCase {
        ArmAlarmsUseCase(schedule: schedule, waiter: waiter, ringer: ringer)
    }

    var ringAlarms: RingAlarmsUseCase {
        RingAlarmsUseCase(
            schedule: schedule,
            log: alarmLog,
            waiter: waiter,
            ringer: ringer,
            time: clock
        )
    }

    var readStopwatch: ReadStopwatchUseCase {
        ReadStopwatchUseCase(repository: repository, timer: timer)
    }

    var listStopwatches: ListStopwatchesUseCase {
        ListStopwatchesUseCase(repository: repository, timer: timer)
    }

    var removeStopwatch: RemoveStopwatchUseCase {
        RemoveStopwatchUseCase(repository: repository, timer: timer)
    }

    /// Performs an action that the test expects to succeed.
    @discardableResult
    func perform(_ action: StopwatchAction, on name: StopwatchName = .main) async throws -> Reading
    {
        try await actions.perform(action, on: name).get()
    }

    /// Starts a countdown on the main stopwatch.
    @discardableResult
    func countDown(from length: String, notifying: Bool = false) async throws -> Reading {
        let plan = CountdownPlan.length(try TimerLength(length))
        return try await startCountdown.execute(.main, plan, notifying: notifying).get()
    }

    @discardableResult
    func extend(by length: String) async throws -> Reading {
        try await ExtendCountdownUseCase(editor: editor).execute(.main, by: TimerLength(length))
            .get()
    }

    func mainReading() async throws -> Reading {
        try await readStopwatch.execute(.main).get()
    }

    func history() async throws -> [Run] {
        try await runs.all().get().map(\.run)
    }
}
