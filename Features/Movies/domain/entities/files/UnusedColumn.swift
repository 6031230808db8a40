/// A column of dates or ratings that an import did not take as the user might expect.
struct UnusedColumn: Hashable, Sendable {
    enum Reason: Sendable {
        /// It holds the public's ratings and not the user's.
        case siteAverage
        case unknownRatings
        case unknownDates
        /// Its dates were not taken for viewings, because its name does not say that they are.
        case notViewingDates
    }

    let name: String
    let reason: Reason
}
