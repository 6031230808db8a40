/// A row that has the amount of one from another origin a few days away. Only the user can say whether they are one.
struct Lookalike: Equatable, Sendable {
    /// `nil` if the user has deleted it.
    let earlier: Transaction?
    let incoming: Transaction
}

/// What the user says that the lookalikes are.
enum Lookalikes: String, CaseIterable, Sendable {
    case same, new
}

extension StatementQuestion {
    /// Each preview is what the books would hold for the first few.
    init(_ lookalikes: [Lookalike]) {
        let first = lookalikes.prefix(20)
        self.init(
            choices: [
                Choice(answer: .lookalikes(.same), preview: first.prefix(3).compactMap(\.earlier)),
                Choice(
                    answer: .lookalikes(.new),
                    preview: first.flatMap { [$0.earlier, $0.incoming].compactMap(\.self) }
                ),
            ],
            lookalikes: lookalikes
        )
    }
}
