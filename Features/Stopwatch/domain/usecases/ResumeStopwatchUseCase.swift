/// Lets a paused stopwatch count on.
struct ResumeStopwatchUseCase: Sendable {
    let editor: StopwatchEditor

    func execute(
        _ name: StopwatchName,
        expecting run: ExpectedRun = .any
    ) async -> Result<Reading, StopwatchError> {
        await editor.edit(name, expecting: run) { reading throws(StopwatchError) in
            try reading.require(.paused)
            return reading.resuming
        }
    }
}
