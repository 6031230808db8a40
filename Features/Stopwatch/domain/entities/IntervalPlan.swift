/// Rounds of work with rests between them.
///
///     IntervalPlan(work: .seconds(40), rest: .seconds(20), rounds: 2).phaseEnds  // 40, 60, 100
struct IntervalPlan: Equatable, Sendable {
    /// The Pomodoro Technique's usual lengths.
    static let pomodoro = IntervalPlan(
        work: .seconds(25 * TimeUnit.minute.seconds),
        rest: .seconds(5 * TimeUnit.minute.seconds),
        rounds: roundsPerLongRest,
        longRest: .seconds(15 * TimeUnit.minute.seconds)
    )
    /// More rounds than this are taken for a typing mistake.
    static let allowedRounds = 1...999
    private static let roundsPerLongRest = 4

    var work: Duration
    var rest: Duration
    var rounds: Int
    /// If there is one, it follows every fourth round, even the last.
    var longRest: Duration?

    /// The total at the end of each phase. Work and rest take turns, and work comes first.
    var phaseEnds: [Duration] {
        var ends: [Duration] = []
        for round in 1...rounds {
            let endOfWork = (ends.last ?? .zero) + work
            ends.append(endOfWork)
            if let rest = rest(after: round) {
                ends.append(endOfWork + rest)
            }
        }
        return ends
    }

    private func rest(after round: Int) -> Duration? {
        if let longRest, round.isMultiple(of: Self.roundsPerLongRest) {
            return longRest
        }
        return round < rounds ? rest : nil
    }
}
