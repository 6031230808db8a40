/// The kinds of doubtful change that the user has agreed to.
///
/// A use case gathers its questions, and returns the first that this does not answer:
///
///     if let question = consent.firstUnanswered(of: [.ifReconciled(transaction)]) {
///         return .needsConsent(question)
///     }
///
/// After a yes, the caller tries again with `consent.union(question.consent)`.
struct Consent: OptionSet, Sendable {
    /// To make a category although it looks like a mistyping of another.
    static let newCategory = Consent(rawValue: 1 << 0)
    /// To change a reconciled transaction, or the opening balance under one.
    static let reconciled = Consent(rawValue: 1 << 1)
    /// To use a date whose year looks mistyped.
    static let farDate = Consent(rawValue: 1 << 2)
    /// To let a transfer arrive before it leaves.
    static let earlyArrival = Consent(rawValue: 1 << 3)

    let rawValue: Int

    /// The first question that the user has yet to agree to. A `nil` is one that did not arise.
    func firstUnanswered(of questions: [ConsentQuestion?]) -> ConsentQuestion? {
        let arisen = questions.compactMap(\.self)
        return arisen.first { !contains($0.consent) }
    }
}
