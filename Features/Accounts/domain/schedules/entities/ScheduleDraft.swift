import CoreDomain

/// A schedule as the user typed it. In an edit, a part that is `nil` stays as it was.
///
///     ScheduleDraft(account: "Checking", amount: "-1200", payee: "Rent", frequency: .month)
struct ScheduleDraft: Equatable, Sendable {
    enum End: Equatable, Sendable {
        case never
        case on(CalendarDay)

        var day: CalendarDay? {
            guard case .on(let day) = self else { return nil }
            return day
        }
    }

    var account: String?
    var amount: String?
    var payee: String?
    var frequency: Recurrence.Frequency?
    var start: CalendarDay?
    var end: End?
    /// Empty text stands for no category.
    var category: String?
    /// The account that a transfer goes to. Empty text stands for no transfer.
    var target: String?
    var bankText: String?
    var varies: Bool?
}
