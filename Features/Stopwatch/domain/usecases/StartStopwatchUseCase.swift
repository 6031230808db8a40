/// Starts a stopwatch from zero, and creates it if the name is new.
struct StartStopwatchUseCase: Sendable {
    let editor: StopwatchEditor

    func execute(
        _ name: StopwatchName,
        expecting run: ExpectedRun = .any
    ) async -> Result<Reading, StopwatchError> {
        await editor.edit(name, expecting: run) { reading throws(StopwatchError) in
            try reading.require(.initial)
            return reading.starting
        }
    }
}
