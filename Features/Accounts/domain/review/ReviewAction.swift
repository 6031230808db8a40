/// What the user accepted of a review, or of the suggestions.
struct ReviewAction: Equatable, Sendable {
    /// How many transactions got each category.
    var categorised: [String: Int] = [:]
    /// How many transfers were paired.
    var paired = 0
    var reconciled: [ClosingCheck] = []

    var categorisedCount: Int { categorised.values.reduce(0, +) }
}
