/// Starts a countdown. An earlier one that has run out is filed in history to make room.
struct StartCountdownUseCase: Sendable {
    let editor: StopwatchEditor

    func execute(
        _ name: StopwatchName,
        length: CountdownLength
    ) async -> Result<Reading, StopwatchError> {
        await editor.edit(name) { reading throws(StopwatchError) in
            guard reading.canStartCountdown else { throw .inUse(name) }

            let countdown = Stopwatch(
                name: name,
                startedAt: reading.moment.wall,
                runningSince: reading.moment,
                countdown: length.duration
            )
            return .save(countdown, filing: reading.run)
        }
    }
}
