extension Transaction {
    /// The payee of both sides of a transfer that the user enters.
    static let transferPayee = "Transfer"

    /// A bank's payees can be very long, and this much is enough to recognise one.
    private static let longestPayeeInLabel = 30

    /// Enough to recognise it, such as "#4 Corner Shop, -12.50 USD, in Checking".
    var label: String {
        "#\(id) \(payee(shortenedTo: Self.longestPayeeInLabel)), \(amount), in \(accountName)"
    }

    /// The bank's text, unless the payee says the same.
    var differingBankText: String? {
        originalPayee == payee ? nil : originalPayee
    }

    /// What tells it from the payee's others, such as "2026-03-02 · -12.50 USD · Checking".
    var particulars: String {
        "\(date) · \(amount) · \(accountName)"
    }

    /// What stands for its category: "Groceries", "Coffee + Cake" for a split, "→ Savings" for
    /// a transfer, or empty text.
    var categoryText: String {
        if let counterpart {
            let arrow = amount.minorUnits < 0 ? "→" : "←"
            return "\(arrow) \(counterpart.accountName)"
        }
        return category ?? splits.map(\.category).joined(separator: " + ")
    }

    /// The start of the payee, with an ellipsis if anything was left out.
    func payee(shortenedTo length: Int) -> String {
        payee.count > length ? payee.prefix(length) + "…" : payee
    }
}

extension Transaction.Split {
    /// Such as "Coffee -2.50".
    var label: String { "\(category) \(amount.grouped)" }
}
