import CoreDomain

/// Starts a countdown. An earlier one that has run out is filed in history to make room.
struct StartCountdownUseCase: Sendable {
    let editor: StopwatchEditor
    let calendar: LocalCalendar
    let settings: any Settings
    /// Whether every countdown notifies, without being asked to.
    let alwaysNotifies: Setting<Bool>

    func execute(
        _ name: StopwatchName,
        _ plan: CountdownPlan,
        notifying: Bool = false
    ) async -> Result<Reading, StopwatchError> {
        await .catching {
            let notifies = try notifying || settings.value(of: alwaysNotifies)
            let result = await editor.edit(name) { reading throws(StopwatchError) in
                guard reading.canStartCountdown else { throw .inUse(name) }

                var countdown = makeCountdown(named: name, plan, at: reading.moment)
                countdown.notifies = notifies
                return .save(countdown, filing: reading.run, as: .startedCountdown(name))
            }
            return try result.get()
        }
    }

    private func makeCountdown(
        named name: StopwatchName,
        _ plan: CountdownPlan,
        at now: Moment
    ) -> Stopwatch {
        var stopwatch = Stopwatch(name: name, startedAt: now.wall, runningSince: now)
        switch plan {
        case .length(let length):
            stopwatch.countdown = length.duration
        case .until(let timeOfDay):
            stopwatch.countdown = calendar.next(timeOfDay, after: now.wall) - now.wall
        case .intervals(let intervals):
            stopwatch.phaseEnds = intervals.phaseEnds
            stopwatch.countdown = stopwatch.phaseEnds.last
        }
        return stopwatch
    }
}
