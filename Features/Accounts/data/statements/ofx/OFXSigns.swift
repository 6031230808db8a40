/// Compares the signs of an OFX file's amounts with the types of its transactions.
///
/// The standard puts the direction in the sign, but some banks leave it to the type, and some
/// reverse it.
///
///     DEBIT -5.00, CREDIT  9.00   as the standard says
///     DEBIT  5.00, CREDIT  9.00   the types give the direction
///     DEBIT  5.00, CREDIT -9.00   doubtful, so the user is asked
struct OFXSigns {
    private static let debitTypes: Set = [
        "DEBIT", "POS", "ATM", "CHECK", "FEE", "SRVCHG", "DIRECTDEBIT", "CASH",
    ]

    /// The type of each row of the statement.
    let types: [String]
    let isCard: Bool

    func apply(to statement: inout WrittenStatement) {
        let areNegative = statement.rows.map { WrittenAmount($0.signedAmount)?.isNegative == true }
        var debitCount = 0
        var positiveDebitCount = 0
        for (type, isNegative) in zip(types, areNegative) where Self.debitTypes.contains(type) {
            debitCount += 1
            positiveDebitCount += isNegative ? 0 : 1
        }

        if debitCount > 0, !areNegative.contains(true) {
            takeDirectionsFromTypes(in: &statement)
            statement.signs = .stated
        } else if positiveDebitCount * 2 > debitCount {
            statement.signs = .doubtful
        } else if debitCount > 0 || onlyCreditsArePositive(areNegative) {
            statement.signs = .stated
        } else {
            statement.signs = isCard ? .unconfirmedOnCard : .unconfirmed
        }
    }

    private func onlyCreditsArePositive(_ areNegative: [Bool]) -> Bool {
        zip(types, areNegative).allSatisfy { type, isNegative in
            type == "CREDIT" ? !isNegative : isNegative
        }
    }

    private func takeDirectionsFromTypes(in statement: inout WrittenStatement) {
        for (index, type) in zip(statement.rows.indices, types) where isMoneyOut(type) {
            statement.rows[index].moneyOut = statement.rows[index].signedAmount
            statement.rows[index].signedAmount = ""
        }
    }

    /// A payment leaves a bank account, but comes into a card.
    private func isMoneyOut(_ type: String) -> Bool {
        Self.debitTypes.contains(type) || (type == "PAYMENT" && !isCard)
    }
}
