/// Gives a file's amounts their values, with the decimal mark and each column's sign decided once for all rows.
struct AmountReader {
    private let currency: Currency
    private(set) var mark = StatementAnswer.DecimalMark.point
    /// Whether some amount depends on a decimal mark that nothing proves.
    private(set) var isMarkOpen = false
    /// Whether words beside the amounts give their direction.
    private(set) var hasSideWords = false
    /// The line of a negative amount of money out, when as many are negative as positive.
    private(set) var doubtfulRefund: Int?
    private var (unmarkedSign, outSign, inSign, feeSign) = (1, -1, 1, -1)

    init(
        _ statement: WrittenStatement,
        in currency: Currency,
        mark given: StatementAnswer.DecimalMark?
    ) {
        self.currency = currency
        var (signed, out, into, fee, balance) = (Tally(), Tally(), Tally(), Tally(), Tally())
        for row in statement.rows {
            signed.add(row.signed, row.line)
            out.add(row.paidOut, row.line)
            into.add(row.paidIn, row.line)
            fee.add(row.fee, row.line)
            if signed.pointLead + out.pointLead + into.pointLead == 0 {
                balance.add(row.balance, row.line)
            }
        }
        let lead = [
            signed.pointLead + out.pointLead + into.pointLead, fee.pointLead, balance.pointLead,
        ].first {
            $0 != 0
        }
        let proven: StatementAnswer.DecimalMark? = lead.map { $0 > 0 ? .point : .comma }
        let ambiguous = [signed, out, into, fee].compactMap(\.ambiguous).first
        // A currency without decimals has only grouping marks.
        let grouping: StatementAnswer.DecimalMark? =
            currency.decimals > 0 ? nil : ambiguous?.contains(",") == false ? .comma : .point
        let known = given ?? proven ?? statement.usualMark ?? grouping
        (mark, isMarkOpen) = (known ?? .point, known == nil && ambiguous != nil)

        hasSideWords = signed.sides.count > 0
        // Where only credits are marked, the rest are debits.
        if signed.sides == [.in], signed.negatives == 0 { unmarkedSign = -1 }
        // A column may be written with either sign. The odd ones out in it are refunds and reversals.
        if out.negatives > out.positives { outSign = 1 }
        if into.negatives > into.positives { inSign = -1 }
        if fee.negatives > fee.positives { feeSign = 1 }
        if out.negatives == out.positives { doubtfulRefund = out.firstNegativeLine }
    }

    /// The row's amount in minor units.
    func amount(of row: WrittenStatement.Row) -> Result<Int, SkippedLine.Flaw> {
        if CurrencyUnit.excludes(row.currency, currency) {
            return .failure(.currency(row.currency))
        }
        return Result { () throws(SkippedLine.Flaw) in
            let sum =
                try value(row.signed, unmarkedSign) + value(row.paidOut, outSign)
                + value(row.paidIn, inSign)
                + value(row.fee, feeSign)
            let isBlank =
                row.signed.isEmpty && row.paidOut.isEmpty && row.paidIn.isEmpty && row.fee.isEmpty
            guard abs(sum) < Money.limit, !isBlank else {
                throw .amount(row.signed + row.paidOut + row.paidIn)
            }
            return sum
        }
    }

    func balance(_ text: String) -> Int? {
        text.isEmpty ? nil : WrittenAmount(text)?.minorUnits(mark, currency)
    }

    private func value(_ text: String, _ sign: Int) throws(SkippedLine.Flaw) -> Int {
        guard !text.isEmpty else { return 0 }
        guard let amount = WrittenAmount(text) else { throw .amount(text) }
        if CurrencyUnit.excludes(amount.unit, currency) { throw .currency(amount.unit) }
        guard let units = amount.minorUnits(mark, currency) else { throw .amount(text) }
        return amount.side == nil ? sign * units : units
    }
}

/// What the amounts of one column show.
private struct Tally {
    /// How many more prove a decimal point than a decimal comma.
    var pointLead = 0
    var (positives, negatives) = (0, 0)
    var firstNegativeLine: Int?
    var ambiguous: String?
    var sides: Set<Side> = []

    mutating func add(_ text: String, _ line: Int) {
        guard !text.isEmpty, let amount = WrittenAmount(text) else { return }
        if let mark = amount.provenMark { pointLead += mark == .point ? 1 : -1 }
        if amount.isAmbiguous { ambiguous = text }
        if let side = amount.side {
            sides.insert(side)
        } else if amount.isNegative {
            (negatives, firstNegativeLine) = (negatives + 1, firstNegativeLine ?? line)
        } else if amount.isPositive {
            positives += 1
        }
    }
}
