/// Gives a file's amounts their values, with one decimal mark and one sign for each column.
struct AmountReader {
    /// Set when some amount depends on a decimal mark that nothing proves.
    let ambiguity: Ambiguity?
    /// Whether words beside the amounts give their direction, as in `45.00 DR`.
    let hasDirectionWords: Bool
    /// The first negative amount of money out, when as many are negative as positive.
    let lineOfDoubtfulRefund: Int?

    private let currency: Currency
    private let mark: DecimalMark
    // Each sign is the 1 or -1 that makes money out negative in its column.
    private let signedColumnSign: Int
    private let moneyOutSign: Int
    private let moneyInSign: Int
    private let feeSign: Int

    init(_ statement: WrittenStatement, in currency: Currency, mark chosenMark: DecimalMark?) {
        let tally = AmountTally(statement.rows)
        let knownMark = chosenMark ?? Self.mark(of: statement, tally: tally, in: currency)
        let needsAnswer = knownMark == nil && tally.ambiguousAmount != nil
        let marks = DecimalMark.allCases.map(StatementAnswer.decimalMark)
        self.currency = currency
        mark = knownMark ?? .point
        ambiguity = needsAnswer ? Ambiguity(answers: marks) : nil

        // Beside `9.00 CR`, an unmarked `5.00` is a debit.
        let signed = tally.signed
        let marksOnlyCredits = signed.directions == [.moneyIn] && signed.negativeCount == 0
        signedColumnSign = marksOnlyCredits ? -1 : 1
        hasDirectionWords = !signed.directions.isEmpty

        // A bank may write a column with either sign. The few with the other sign are refunds.
        moneyOutSign = tally.moneyOut.isMostlyNegative ? 1 : -1
        moneyInSign = tally.moneyIn.isMostlyNegative ? -1 : 1
        feeSign = tally.fee.isMostlyNegative ? 1 : -1

        let isTied = tally.moneyOut.negativeCount == tally.moneyOut.positiveCount
        lineOfDoubtfulRefund = isTied ? tally.moneyOut.firstNegativeLine : nil
    }

    /// The row's amount in minor units, with money out negative.
    func amount(of row: WrittenStatement.Row) throws(SkippedLine.Flaw) -> Int {
        if CurrencyUnit.rulesOut(currency, unit: row.currency) {
            throw .currency(row.currency)
        }
        var sum = try part(row.signedAmount, sign: signedColumnSign)
        sum += try part(row.moneyOut, sign: moneyOutSign)
        sum += try part(row.moneyIn, sign: moneyInSign)
        sum += try part(row.fee, sign: feeSign)

        guard abs(sum) < Money.limit, !row.firstAmount.isEmpty else {
            throw .amount(row.signedAmount + row.moneyOut + row.moneyIn)
        }
        return sum
    }

    /// A balance or a split in minor units, with the sign as written.
    func value(of text: String) -> Int? {
        guard !text.isEmpty else { return nil }
        return WrittenAmount(text)?.minorUnits(mark, currency)
    }

    private func part(_ text: String, sign: Int) throws(SkippedLine.Flaw) -> Int {
        guard !text.isEmpty else { return 0 }
        guard let amount = WrittenAmount(text) else { throw .amount(text) }
        if CurrencyUnit.rulesOut(currency, unit: amount.currencyUnit) {
            throw .currency(amount.currencyUnit)
        }
        guard let units = amount.minorUnits(mark, currency) else { throw .amount(text) }
        return amount.direction == nil ? sign * units : units
    }

    /// The mark that the amounts prove, or that the format or the currency implies.
    private static func mark(
        of statement: WrittenStatement,
        tally: AmountTally,
        in currency: Currency
    ) -> DecimalMark? {
        if let mark = tally.provenMark ?? statement.usualDecimalMark {
            return mark
        }
        guard currency.decimals == 0 else { return nil }

        // Yen have no decimals, so the point in `3.000` groups thousands.
        let groupsWithPoints = tally.ambiguousAmount?.contains(",") == false
        return groupsWithPoints ? .comma : .point
    }
}
