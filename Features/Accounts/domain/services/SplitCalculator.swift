import CoreDomain

/// Works out the amount of each part of a split.
///
/// For a purchase of -50.00, the parts "30" and "" come to -30.00 and -20.00. The parts "-60"
/// and "10" come to -60.00 and 10.00.
struct SplitCalculator {
    /// The amount of the whole transaction.
    let total: Money

    func amounts(of parts: [SplitDraft]) throws -> [Money] {
        // People copy amounts from a receipt, which has no signs. Unless a part has a sign, they
        // all run the way that the transaction does.
        let hasSigns = parts.contains(where: \.amount.hasSign)
        let direction = hasSigns || total.minorUnits >= 0 ? 1 : -1

        let typedAmounts = try parts.map { part -> Int? in
            guard let text = part.amount.nonBlank else { return nil }
            return try Money(typed: text, total.currency).minorUnits * direction
        }
        let rest = try rest(after: typedAmounts.compactMap(\.self))

        let blankParts = parts.filter { $0.amount.nonBlank == nil }
        guard blankParts.count <= 1 else { throw AccountsError.severalRests }
        if let blankPart = blankParts.first {
            let isAnythingLeft = hasSigns ? rest != 0 : rest * direction > 0
            guard isAnythingLeft else { throw AccountsError.nothingLeft(blankPart.category) }
        } else if rest != 0 {
            let sumOfParts = Money(total.minorUnits - rest, total.currency)
            throw AccountsError.partsDoNotAddUp(sumOfParts, total)
        }
        return typedAmounts.map { Money($0 ?? rest, total.currency) }
    }

    private func rest(after amounts: [Int]) throws -> Int {
        var rest = total.minorUnits
        for amount in amounts {
            rest -= amount
            guard abs(rest) < Money.limit else { throw AccountsError.tooLarge }
        }
        return rest
    }
}
