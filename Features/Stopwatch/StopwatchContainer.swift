import CoreDatabase
import CoreDomain
import CoreFeature
import CorePresentation

/// Builds the feature's objects. This is the only file that names both a data type and a use case.
struct StopwatchContainer: Sendable {
    private let platform: Platform
    private let undoLog: UndoLog<StopwatchStep>
    private let repository: any StopwatchRepository

    init(platform: Platform) {
        self.platform = platform
        undoLog = UndoLog(
            database: platform.database,
            tables: StopwatchMigrations.undoableTables,
            label: \.label
        )
        repository = SQLiteStopwatchRepository(database: platform.database, undoLog: undoLog)
    }

    var time: any TimeSource { platform.time }

    var undoHistory: any Undoing {
        ArmingUndoHistory(history: undoLog, armAlarms: armAlarms)
    }

    // MARK: Commands

    var commands: [Command] {
        stopwatchCommands.all + countdownCommands.all + historyCommands.all
    }

    private var stopwatchCommands: StopwatchCommands {
        StopwatchCommands(
            parameters: parameters,
            actions: actions,
            toggleStopwatch: ToggleStopwatchUseCase(editor: editor),
            stopStopwatch: StopStopwatchUseCase(repository: repository, timer: timer),
            readStatus: ReadStatusUseCase(
                listStopwatches: listStopwatches,
                armAlarms: armAlarms,
                timer: timer
            ),
            listStopwatches: listStopwatches,
            removeStopwatch: removeStopwatch,
            armAlarms: armAlarms
        )
    }

    private var countdownCommands: CountdownCommands {
        CountdownCommands(
            parameters: parameters,
            startCountdown: startCountdown,
            extendCountdown: extendCountdown,
            awaitCountdown: AwaitCountdownUseCase(readStopwatch: readStopwatch, time: time),
            setNotifying: setNotifying,
            armAlarms: armAlarms,
            ringAlarms: ringAlarms
        )
    }

    private var historyCommands: HistoryCommands {
        HistoryCommands(
            parameters: parameters,
            listHistory: listHistory,
            addRun: addRun,
            editRun: editRun,
            removeRuns: removeRuns,
            reportTime: reportTime,
            exportHistory: exportHistory,
            time: time
        )
    }

    private var parameters: StopwatchParameters {
        StopwatchParameters(listNames: listNames)
    }

    // MARK: Screens

    var stopwatchReducer: StopwatchReducer {
        StopwatchReducer(
            actions: actions,
            removeStopwatch: removeStopwatch,
            setNotifying: setNotifying,
            armAlarms: armAlarms,
            observeStopwatches: ObserveStopwatchesUseCase(repository: repository, timer: timer),
            observeTime: ObserveTimeUseCase(timer: timer)
        )
    }

    var historyReducer: HistoryReducer {
        HistoryReducer(listHistory: listHistory, removeRuns: removeRuns)
    }

    var reportReducer: ReportReducer {
        ReportReducer(reportTime: reportTime, time: time)
    }

    func lapsReducer(for name: StopwatchName) -> LapsReducer {
        LapsReducer(name: name, readStopwatch: readStopwatch)
    }

    // MARK: Forms

    var newStopwatchForm: NewStopwatchForm {
        NewStopwatchForm(startStopwatch: StartStopwatchUseCase(editor: editor))
    }

    var addRunForm: AddRunForm {
        AddRunForm(addRun: addRun, listNames: listNames, time: time)
    }

    var exportForm: ExportHistoryForm {
        ExportHistoryForm(exportHistory: exportHistory)
    }

    func countdownForm(for name: StopwatchName) -> CountdownForm {
        CountdownForm(suggestedName: name, startCountdown: startCountdown, armAlarms: armAlarms)
    }

    func intervalsForm(_ kind: IntervalsForm.Kind, for name: StopwatchName) -> IntervalsForm {
        IntervalsForm(
            kind: kind,
            suggestedName: name,
            startCountdown: startCountdown,
            armAlarms: armAlarms
        )
    }

    func extendForm(for name: StopwatchName, expecting run: ExpectedRun) -> ExtendForm {
        ExtendForm(
            name: name,
            expectedRun: run,
            extendCountdown: extendCountdown,
            armAlarms: armAlarms
        )
    }

    func editRunForm(for entry: HistoryEntry) -> EditRunForm {
        EditRunForm(original: entry, editRun: editRun, time: time)
    }

    // MARK: Stopwatches

    var listStopwatches: ListStopwatchesUseCase {
        ListStopwatchesUseCase(repository: repository, timer: timer)
    }

    private var timer: TimerService { TimerService(time: time) }
    private var calendar: LocalCalendar { LocalCalendar(time: time) }
    private var editor: StopwatchEditor { StopwatchEditor(repository: repository, timer: timer) }
    private var actions: StopwatchActions { StopwatchActions(editor: editor) }
    private var extendCountdown: ExtendCountdownUseCase { ExtendCountdownUseCase(editor: editor) }

    private var readStopwatch: ReadStopwatchUseCase {
        ReadStopwatchUseCase(repository: repository, timer: timer)
    }

    private var removeStopwatch: RemoveStopwatchUseCase {
        RemoveStopwatchUseCase(repository: repository, timer: timer)
    }

    private var listNames: ListNamesUseCase {
        ListNamesUseCase(repository: repository, runs: runs)
    }

    private var startCountdown: StartCountdownUseCase {
        StartCountdownUseCase(
            editor: editor,
            calendar: calendar,
            settings: platform.settings,
            alwaysNotifies: StopwatchSettings.notify
        )
    }

    // MARK: Ringing

    var watchCountdowns: WatchCountdownsUseCase {
        WatchCountdownsUseCase(listStopwatches: listStopwatches, time: time)
    }

    var armAlarms: ArmAlarmsUseCase {
        ArmAlarmsUseCase(schedule: schedule, waiter: waiter, ringer: ringer)
    }

    private var setNotifying: SetNotifyingUseCase { SetNotifyingUseCase(editor: editor) }
    private var alarmLog: any AlarmLog { SQLiteAlarmLog(database: platform.database) }
    private var waiter: any AlarmWaiter { BackgroundAlarmWaiter(processes: platform.processes) }

    private var schedule: AlarmSchedule {
        AlarmSchedule(listStopwatches: listStopwatches, log: alarmLog)
    }

    private var ringAlarms: RingAlarmsUseCase {
        RingAlarmsUseCase(
            schedule: schedule,
            log: alarmLog,
            waiter: waiter,
            ringer: ringer,
            time: time
        )
    }

    private var ringer: any Ringer {
        ProgramRinger(
            processes: platform.processes,
            settings: platform.settings,
            commandSetting: StopwatchSettings.onDone,
            message: \.alarmMessage
        )
    }

    // MARK: History

    var reportTime: ReportTimeUseCase { ReportTimeUseCase(runs: runs, calendar: calendar) }

    private var listHistory: ListHistoryUseCase { ListHistoryUseCase(runs: runs, time: time) }
    private var addRun: AddRunUseCase { AddRunUseCase(runs: runs, calendar: calendar) }
    private var editRun: EditRunUseCase { EditRunUseCase(runs: runs, calendar: calendar) }
    private var removeRuns: RemoveRunsUseCase { RemoveRunsUseCase(runs: runs) }

    private var runs: any RunRepository {
        SQLiteRunRepository(database: platform.database, undoLog: undoLog)
    }

    private var exportHistory: ExportHistoryUseCase {
        ExportHistoryUseCase(listHistory: listHistory, exporter: CSVHistoryExporter())
    }
}
