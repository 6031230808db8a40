/// One of the five buttons of a stopwatch.
enum StopwatchAction: Equatable, Sendable {
    case start, pause, resume, lap, reset
}

/// Runs the use case behind each button. The screen and the commands both go through it.
///
///     let result = await actions.perform(.lap, on: .main)
struct StopwatchActions: Sendable {
    private let startStopwatch: StartStopwatchUseCase
    private let pauseStopwatch: PauseStopwatchUseCase
    private let resumeStopwatch: ResumeStopwatchUseCase
    private let recordLap: RecordLapUseCase
    private let resetStopwatch: ResetStopwatchUseCase

    init(editor: StopwatchEditor) {
        startStopwatch = StartStopwatchUseCase(editor: editor)
        pauseStopwatch = PauseStopwatchUseCase(editor: editor)
        resumeStopwatch = ResumeStopwatchUseCase(editor: editor)
        recordLap = RecordLapUseCase(editor: editor)
        resetStopwatch = ResetStopwatchUseCase(editor: editor)
    }

    func perform(
        _ action: StopwatchAction,
        on name: StopwatchName,
        expecting run: ExpectedRun = .any
    ) async -> Result<Reading, StopwatchError> {
        switch action {
        case .start:
            await startStopwatch.execute(name, expecting: run)
        case .pause:
            await pauseStopwatch.execute(name, expecting: run)
        case .resume:
            await resumeStopwatch.execute(name, expecting: run)
        case .lap:
            await recordLap.execute(name, expecting: run)
        case .reset:
            await resetStopwatch.execute(name, expecting: run)
        }
    }
}
