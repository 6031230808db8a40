/// Starts, pauses or resumes a stopwatch, whichever fits. One hotkey can then do all three.
struct ToggleStopwatchUseCase: Sendable {
    let editor: StopwatchEditor

    func execute(_ name: StopwatchName) async -> Result<Reading, StopwatchError> {
        await editor.edit(name) { reading throws(StopwatchError) in
            guard !reading.isDone else { throw .countdownIsDone(name) }

            switch reading.status {
            case .initial: return reading.starting
            case .running: return reading.pausing
            case .paused: return reading.resuming
            }
        }
    }
}
