import CoreDomain

extension CalendarDay? {
    /// Compares two dates, of which a missing one counts as the earliest.
    func isBefore(_ other: CalendarDay?) -> Bool {
        guard let other else { return false }
        guard let day = self else { return true }
        return day < other
    }
}
