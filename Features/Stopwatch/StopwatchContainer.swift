import CoreFeature
import CorePresentation

/// Builds the feature's objects. This is the only file that names both a data type and a use case.
struct StopwatchContainer: Sendable {
    private let platform: Platform
    private let stopwatches: any StopwatchRepository
    private let timer: TimerService

    init(platform: Platform) {
        self.platform = platform
        stopwatches = SQLiteStopwatchRepository(database: platform.database)
        timer = TimerService(time: platform.time)
    }

    var commands: [Command] {
        StopwatchCommands(
            actions: actions,
            read: read,
            startCountdown: startCountdown,
            awaitCountdown: AwaitCountdownUseCase(read: read, time: platform.time),
            list: listStopwatches,
            remove: remove
        ).all + HistoryCommands(list: listHistory, export: exportHistory).all
    }

    var stopwatchReducer: StopwatchReducer {
        StopwatchReducer(
            actions: actions,
            remove: remove,
            observeStopwatches: ObserveStopwatchesUseCase(stopwatches: stopwatches, timer: timer),
            observeTime: ObserveTimeUseCase(timer: timer)
        )
    }

    var historyReducer: HistoryReducer { HistoryReducer(list: listHistory) }
    var newStopwatchForm: NewStopwatchForm { NewStopwatchForm(start: actions.start) }
    var exportForm: ExportHistoryForm { ExportHistoryForm(export: exportHistory) }

    func countdownForm(for name: StopwatchName) -> CountdownForm {
        CountdownForm(name: name, start: startCountdown)
    }

    func lapsReducer(for name: StopwatchName) -> LapsReducer {
        LapsReducer(name: name, read: read)
    }

    var listStopwatches: ListStopwatchesUseCase {
        ListStopwatchesUseCase(stopwatches: stopwatches, timer: timer)
    }
    var watchCountdowns: WatchCountdownsUseCase {
        WatchCountdownsUseCase(list: listStopwatches, time: platform.time)
    }

    private var actions: StopwatchActions {
        StopwatchActions(stopwatches: stopwatches, timer: timer)
    }
    private var read: ReadStopwatchUseCase {
        ReadStopwatchUseCase(stopwatches: stopwatches, timer: timer)
    }
    private var startCountdown: StartCountdownUseCase {
        StartCountdownUseCase(stopwatches: stopwatches, timer: timer)
    }
    private var remove: RemoveStopwatchUseCase {
        RemoveStopwatchUseCase(stopwatches: stopwatches, timer: timer)
    }
    private var listHistory: ListHistoryUseCase {
        ListHistoryUseCase(stopwatches: stopwatches, time: platform.time)
    }
    private var exportHistory: ExportHistoryUseCase {
        ExportHistoryUseCase(history: listHistory, exporter: CSVHistoryExporter())
    }
}
