/// A row with the amount of one that came in another format a few days away. Only the user can
/// say whether they are the same.
///
///     2026-03-01  -4.00  Bakery          from a CSV file
///     2026-03-03  -4.00  POS BAKERY 12   from an OFX file
struct Lookalike: Equatable, Sendable {
    /// It is `nil` if the user has deleted it.
    let earlier: Transaction?
    let incoming: Transaction
}

/// What the user says that the lookalikes are.
enum Lookalikes: String, CaseIterable, Sendable {
    case same, new
}

extension StatementQuestion {
    /// One answer goes for all lookalikes, so more of them are shown than for other questions.
    static let previewedLookalikes = 20

    /// Each preview shows what the books would hold after that answer.
    init(_ lookalikes: [Lookalike]) {
        let earlierRows = lookalikes.prefix(Self.previewedRows).compactMap(\.earlier)
        let bothRows = lookalikes.prefix(Self.previewedLookalikes).flatMap { lookalike in
            [lookalike.earlier, lookalike.incoming].compactMap(\.self)
        }
        self.init(
            choices: [
                Choice(answer: .lookalikes(.same), preview: earlierRows),
                Choice(answer: .lookalikes(.new), preview: bothRows),
            ],
            lookalikes: lookalikes
        )
    }
}
