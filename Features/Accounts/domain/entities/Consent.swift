/// What the user has agreed to. A use case that lacks it answers with an error that asks, and changes nothing.
struct Consent: OptionSet, Sendable {
    /// To make a category although it looks like a mistyping of another.
    static let newCategory = Consent(rawValue: 1)
    /// To change a reconciled transaction.
    static let reconciled = Consent(rawValue: 2)

    let rawValue: Int

    func allowChange(to transaction: Transaction) throws(AccountsError) {
        guard transaction.status != .reconciled || contains(.reconciled) else { throw .reconciled(transaction.id) }
    }
}

struct NearMiss: Equatable, Sendable {
    let typed: String
    let meant: String
}
