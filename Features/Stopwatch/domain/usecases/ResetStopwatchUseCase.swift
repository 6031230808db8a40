/// Files the run in history and sets the stopwatch back to zero.
struct ResetStopwatchUseCase: Sendable {
    let editor: StopwatchEditor

    func execute(
        _ name: StopwatchName,
        expecting run: ExpectedRun = .any
    ) async -> Result<Reading, StopwatchError> {
        await editor.edit(name, expecting: run) { reading throws(StopwatchError) in
            try reading.filing()
        }
    }
}
