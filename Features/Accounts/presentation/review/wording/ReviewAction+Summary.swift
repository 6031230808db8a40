import CorePresentation

extension ReviewAction {
    /// Such as "Categorised 38 transactions and paired 3 transfers".
    var summary: String {
        let parts = [categorisedPart, pairedPart, reconciledPart].compactMap(\.self)
        guard let last = parts.last else { return "There was nothing to accept" }

        let others = parts.dropLast().joined(separator: ", ")
        let sentence = others.isEmpty ? last : "\(others) and \(last)"
        return sentence.prefix(1).uppercased() + sentence.dropFirst()
    }

    private var categorisedPart: String? {
        guard categorisedCount > 0 else { return nil }
        let part = "categorised \(categorisedCount.counting("transaction"))"
        guard categorised.count == 1, let category = categorised.keys.first else { return part }
        return "\(part) as \(category)"
    }

    private var pairedPart: String? {
        paired > 0 ? "paired \(paired.counting("transfer"))" : nil
    }

    private var reconciledPart: String? {
        guard let check = reconciled.first else { return nil }
        guard reconciled.count == 1 else { return "reconciled \(reconciled.count) accounts" }
        return "reconciled \(check.account.name) at \(check.balance) on \(check.date)"
    }
}
