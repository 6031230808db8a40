/// The fields of a transaction that the user has typed in and that another process has changed.
struct EditConflict: Equatable, Sendable {
    /// What each field was set to elsewhere, such as "the payee to 'Roma'".
    private let changes: [String]

    /// Returns `nil` if the two edits touch different fields, so that both can be kept.
    init?(_ draft: TransactionDraft, seen: Transaction, stored: Transaction) {
        let isRecategorised = stored.category != seen.category || stored.splits != seen.splits

        var changes: [String] = []
        if draft.date != nil, stored.date != seen.date {
            changes.append("the date to \(stored.date)")
        }
        if draft.payee != nil, stored.payee != seen.payee {
            changes.append("the payee to '\(stored.payee)'")
        }
        if draft.category != nil, isRecategorised {
            changes.append("the category to '\(stored.categoryText)'")
        }
        if draft.amount != nil, stored.amount != seen.amount {
            changes.append("the amount to \(stored.amount)")
        }

        guard !changes.isEmpty else { return nil }
        self.changes = changes
    }

    /// What the user should know before saving.
    var message: String {
        "An edit made elsewhere has set \(changes.joined(separator: " and ")). "
            + "Saving replaces that with what you typed."
    }
}
