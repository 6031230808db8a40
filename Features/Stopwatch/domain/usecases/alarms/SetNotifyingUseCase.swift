/// Says whether a countdown that has started rings when no window is open.
struct SetNotifyingUseCase: Sendable {
    let editor: StopwatchEditor

    func execute(
        _ name: StopwatchName,
        isOn: Bool,
        expecting run: ExpectedRun = .any
    ) async -> Result<Reading, StopwatchError> {
        await editor.edit(name, expecting: run) { reading throws(StopwatchError) in
            guard reading.remaining != nil else { throw .notACountdown(name) }
            guard !reading.isDone else { throw .countdownIsDone(name) }

            var stopwatch = reading.settled
            stopwatch.notifies = isOn
            return .save(stopwatch, as: .switchedNotifying(name, isOn: isOn))
        }
    }
}
