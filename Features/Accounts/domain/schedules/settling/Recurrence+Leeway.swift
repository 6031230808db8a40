extension Recurrence.Frequency {
    /// How far from its due date a transaction may be, in days.
    struct Leeway {
        /// A weekend and a holiday can move a payment this far, so it still counts as on time.
        let onTime: Int
        /// It is less than half of the time between two dates, so that the last payment is never
        /// taken for the next.
        let early: Int
        let late: Int
        /// The very amount, to the very payee, may make up for a missed date this long after it.
        let catchUp: Int
    }

    var leeway: Leeway {
        switch self {
        case .week: Leeway(onTime: 2, early: 3, late: 4, catchUp: 13)
        case .twoWeeks: Leeway(onTime: 3, early: 5, late: 8, catchUp: 20)
        case .month: Leeway(onTime: 4, early: 10, late: 15, catchUp: 45)
        case .quarter: Leeway(onTime: 6, early: 20, late: 30, catchUp: 70)
        case .year: Leeway(onTime: 7, early: 30, late: 45, catchUp: 90)
        }
    }
}
