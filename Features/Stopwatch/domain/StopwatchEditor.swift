/// Applies a use case's rule to one stopwatch, in one transaction.
///
///     await editor.edit(name, expecting: .any) { reading throws(StopwatchError) in
///         try reading.require(.running)
///         return reading.pausing
///     }
struct StopwatchEditor: Sendable {
    /// Decides what becomes of the stopwatch, or throws to leave it as it is.
    typealias Rule = @Sendable (Reading) throws(StopwatchError) -> StopwatchChange

    let repository: any StopwatchRepository
    let timer: TimerService

    /// Returns the stopwatch as the rule left it. A name that is not stored yet starts at zero.
    func edit(
        _ name: StopwatchName,
        expecting expectedRun: ExpectedRun = .any,
        by rule: @escaping Rule
    ) async -> Result<Reading, StopwatchError> {
        // The clock is read first, so that waiting for the database does not lengthen a lap.
        let now = timer.now
        let unused = Stopwatch(name: name)

        let result = await repository.update(name) { stored throws(StopwatchError) in
            let stopwatch = stored ?? unused
            try expectedRun.check(stopwatch)
            return try rule(stopwatch.reading(at: now))
        }
        return result.map { stored in (stored.change.stopwatch ?? unused).reading(at: now) }
    }
}
