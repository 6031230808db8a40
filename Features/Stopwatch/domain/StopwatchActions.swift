/// The five buttons of a stopwatch, which its screen and its commands both press.
struct StopwatchActions: Sendable {
    let start: StartStopwatchUseCase
    let pause: PauseStopwatchUseCase
    let resume: ResumeStopwatchUseCase
    let lap: RecordLapUseCase
    let reset: ResetStopwatchUseCase

    init(stopwatches: any StopwatchRepository, timer: TimerService) {
        start = StartStopwatchUseCase(stopwatches: stopwatches, timer: timer)
        pause = PauseStopwatchUseCase(stopwatches: stopwatches, timer: timer)
        resume = ResumeStopwatchUseCase(stopwatches: stopwatches, timer: timer)
        lap = RecordLapUseCase(stopwatches: stopwatches, timer: timer)
        reset = ResetStopwatchUseCase(stopwatches: stopwatches, timer: timer)
    }
}
