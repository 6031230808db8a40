import CoreFeature
import CorePresentation

/// Builds the feature's objects. This is the only file that names both a data type and a use case.
struct StopwatchContainer: Sendable {
    private let platform: Platform
    private let repository: any StopwatchRepository
    private let timer: TimerService

    init(platform: Platform) {
        self.platform = platform
        repository = SQLiteStopwatchRepository(database: platform.database)
        timer = TimerService(time: platform.time)
    }

    // MARK: Commands

    var commands: [Command] {
        let stopwatchCommands = StopwatchCommands(
            actions: actions,
            readStopwatch: readStopwatch,
            listStopwatches: listStopwatches,
            removeStopwatch: removeStopwatch,
            startCountdown: startCountdown,
            awaitCountdown: AwaitCountdownUseCase(readStopwatch: readStopwatch, time: platform.time)
        )
        let historyCommands = HistoryCommands(
            listHistory: listHistory,
            exportHistory: exportHistory
        )
        return stopwatchCommands.all + historyCommands.all
    }

    // MARK: Screens

    var stopwatchReducer: StopwatchReducer {
        StopwatchReducer(
            actions: actions,
            removeStopwatch: removeStopwatch,
            observeStopwatches: ObserveStopwatchesUseCase(repository: repository, timer: timer),
            observeTime: ObserveTimeUseCase(timer: timer)
        )
    }

    var historyReducer: HistoryReducer {
        HistoryReducer(listHistory: listHistory)
    }

    var newStopwatchForm: NewStopwatchForm {
        NewStopwatchForm(startStopwatch: StartStopwatchUseCase(editor: editor))
    }

    var exportForm: ExportHistoryForm {
        ExportHistoryForm(exportHistory: exportHistory)
    }

    func countdownForm(for name: StopwatchName) -> CountdownForm {
        CountdownForm(suggestedName: name, startCountdown: startCountdown)
    }

    func lapsReducer(for name: StopwatchName) -> LapsReducer {
        LapsReducer(name: name, readStopwatch: readStopwatch)
    }

    // MARK: Use cases

    var listStopwatches: ListStopwatchesUseCase {
        ListStopwatchesUseCase(repository: repository, timer: timer)
    }

    var watchCountdowns: WatchCountdownsUseCase {
        WatchCountdownsUseCase(listStopwatches: listStopwatches, time: platform.time)
    }

    private var editor: StopwatchEditor {
        StopwatchEditor(repository: repository, timer: timer)
    }

    private var actions: StopwatchActions {
        StopwatchActions(editor: editor)
    }

    private var readStopwatch: ReadStopwatchUseCase {
        ReadStopwatchUseCase(repository: repository, timer: timer)
    }

    private var startCountdown: StartCountdownUseCase {
        StartCountdownUseCase(editor: editor)
    }

    private var removeStopwatch: RemoveStopwatchUseCase {
        RemoveStopwatchUseCase(repository: repository, timer: timer)
    }

    private var listHistory: ListHistoryUseCase {
        ListHistoryUseCase(repository: repository, time: platform.time)
    }

    private var exportHistory: ExportHistoryUseCase {
        ExportHistoryUseCase(listHistory: listHistory, exporter: CSVHistoryExporter())
    }
}
