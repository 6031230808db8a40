import CoreDomain

/// What two rows must share to be paired.
struct MatchKey: Hashable {
    private var day: Int
    private let amount: Int
    private let fingerprint: Fingerprint?
    private var id = ""

    init(_ date: CalendarDay, _ amount: Int, _ fingerprint: Fingerprint? = nil) {
        (day, self.amount, self.fingerprint) = (date.ordinal, amount, fingerprint)
    }

    /// `nil` for an empty id, which says nothing.
    func with(id: String) -> MatchKey? {
        var key = self
        key.id = id
        return id.isEmpty ? nil : key
    }

    func shifted(by days: Int) -> MatchKey {
        var key = self
        key.day += days
        return key
    }
}
