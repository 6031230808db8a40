/// Stops a running stopwatch, and keeps the time that it has counted.
struct PauseStopwatchUseCase: Sendable {
    let editor: StopwatchEditor

    func execute(
        _ name: StopwatchName,
        expecting run: ExpectedRun = .any
    ) async -> Result<Reading, StopwatchError> {
        await editor.edit(name, expecting: run) { reading throws(StopwatchError) in
            try reading.require(.running)
            return reading.pausing
        }
    }
}
