/// A row with the amount of one that came in another format a few days away, or in another
/// encoding on the same day. Only the user can say whether they are the same.
///
///     2026-03-01  -4.00  Bakery          from a CSV file
///     2026-03-03  -4.00  POS BAKERY 12   from an OFX file
struct Lookalike: Equatable, Sendable, Identifiable {
    /// The id of the earlier transaction, by which an answer names this pair.
    let id: Transaction.ID
    /// It is `nil` if the user has deleted it.
    let earlier: Transaction?
    let incoming: Transaction
}

/// What the user says that the lookalikes are.
enum Lookalikes: Equatable, Sendable {
    case same
    case new
    /// The rows that look like these earlier transactions are new, and the others are the same.
    case newLike(Set<Transaction.ID>)

    /// Refuses an id that fitted no row, because the row that was meant would be lost unseen.
    func requireEveryID(in outcomes: [ImportOutcome]) throws(AccountsError) {
        guard case .newLike(let ids) = self else { return }
        if let stray = ids.subtracting(outcomes.flatMap(\.keptApart)).min() {
            throw .noLookalike(stray)
        }
    }
}

/// An answer is typed as `same`, `new` or `new=12,15`.
extension Lookalikes: RawRepresentable {
    private static let listPrefix = "new="

    init?(rawValue: String) {
        if let answer = [Self.same, .new].first(where: { $0.rawValue == rawValue }) {
            self = answer
            return
        }
        guard rawValue.hasPrefix(Self.listPrefix) else { return nil }

        let words = rawValue.dropFirst(Self.listPrefix.count).split(separator: ",")
        let ids = words.compactMap { Int($0.trimmingPrefix("#")) }
        guard !ids.isEmpty, ids.count == words.count else { return nil }
        self = .newLike(Set(ids))
    }

    var rawValue: String {
        switch self {
        case .same:
            "same"
        case .new:
            "new"
        case .newLike(let ids):
            Self.listPrefix + ids.sorted().map(String.init).joined(separator: ",")
        }
    }
}

extension StatementQuestion {
    /// One answer can go for all lookalikes, so more of them are shown than for other questions.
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
