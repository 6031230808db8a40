/// A schedule that the books suggest, and that is not saved yet.
struct ScheduleProposal: Equatable, Sendable, Identifiable {
    /// It starts on the first date after the latest transaction.
    let schedule: Schedule
    /// The transactions that show the pattern, oldest first.
    let rows: [Transaction]

    /// No transaction belongs to two proposals.
    var id: Transaction.ID { rows.last?.id ?? 0 }
}
