import CoreDomain

/// An amount, with the day whose rate converts it.
struct DatedAmount: Hashable, Sendable {
    let amount: Money
    let day: CalendarDay

    init(_ amount: Money, on day: CalendarDay) {
        self.amount = amount
        self.day = day
    }
}
