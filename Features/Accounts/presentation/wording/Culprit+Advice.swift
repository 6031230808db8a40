extension [Reconciliation.Culprit] {
    /// A longer list would be no help, so further culprits are only counted.
    static let mostNamed = 3

    /// A sentence for each of the likeliest reasons why the books differ from a statement.
    var advice: [String] {
        guard !isEmpty else {
            return ["No one row explains it. Look for rows that are unticked, missing or mistyped."]
        }

        var sentences = prefix(Self.mostNamed).map(\.advice)
        let unnamedCount = count - sentences.count
        if unnamedCount > 0 {
            sentences[sentences.count - 1] += " (+\(unnamedCount) more)"
        }
        return sentences
    }
}

extension Reconciliation.Culprit {
    /// This leaves room for the advice that follows the payee.
    private static let longestPayee = 20

    fileprivate var advice: String {
        switch self {
        case .unticked(let transaction):
            "\(describe(transaction)) equals the difference: tick it?"
        case .notOnStatement(let transaction):
            "\(describe(transaction)) equals the difference: untick it?"
        case .duplicate(let transaction):
            "\(describe(transaction)) may be a duplicate."
        case .flippedSign(let transaction):
            "\(describe(transaction)) may have the wrong sign."
        case .flippedBalance:
            "The statement's balance may have the wrong sign: what you owe is negative."
        }
    }

    private func describe(_ transaction: Transaction) -> String {
        let payee = transaction.payee(shortenedTo: Self.longestPayee)
        return "#\(transaction.id) \(transaction.date) \(payee) \(transaction.amount.grouped)"
    }
}
