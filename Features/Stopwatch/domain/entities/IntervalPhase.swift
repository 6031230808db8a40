/// The spell of work or rest that is under way. It is worked out from the time alone.
struct IntervalPhase: Equatable, Sendable {
    /// The raw values are what `--json` prints.
    enum Kind: String, Sendable {
        case work, rest
    }

    /// A round is a spell of work and the rest after it.
    private static let phasesPerRound = 2

    let kind: Kind
    /// The first round is 1.
    let round: Int
    let roundCount: Int
    let length: Duration
    let remaining: Duration

    /// Fails when there are no phases, or all are over.
    init?(at elapsed: Duration, among ends: [Duration]) {
        guard let index = ends.firstIndex(where: { $0 > elapsed }) else { return nil }
        let start = index == 0 ? .zero : ends[index - 1]

        kind = index.isMultiple(of: Self.phasesPerRound) ? .work : .rest
        round = index / Self.phasesPerRound + 1
        roundCount = (ends.count - 1) / Self.phasesPerRound + 1
        length = ends[index] - start
        remaining = ends[index] - elapsed
    }
}
