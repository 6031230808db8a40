/// Why a rule or a review was refused.
enum ReviewProblem: Equatable, Sendable {
    /// The rule gives neither a category nor a payee.
    case emptyRule
    /// Another process has changed a transaction since the review showed it.
    case changedElsewhere
}
