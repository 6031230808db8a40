import CoreDomain

/// What a sync of exchange rates brought.
struct RateSyncOutcome: Equatable, Sendable {
    /// How many rates were new, or corrected a stored one.
    let newRates: Int
    /// The days that the books now have synced rates for.
    let days: ClosedRange<CalendarDay>
    /// The currencies of accounts that the source has no rate for on its last day.
    let uncovered: [Currency]
}
