/// One account's entries between two balances. A CAMT or MT940 file holds one or many.
///
/// Dates are written as `2026-03-01`, and amounts as `-4.20`.
struct StatementPeriod {
    /// A booked balance.
    struct Balance {
        let line: Int
        let date: String
        let amount: String
    }

    var account = ""
    var currency = ""
    var opening: Balance?
    var closing: Balance?
    var rows: [WrittenStatement.Row] = []
    var skipped: [SkippedLine] = []
    /// The indices of the rows that take back an earlier entry.
    var reversals: [Int] = []
    /// How far the rows are from the closing balance, once that is checked.
    var mismatch: ImportWarning?

    mutating func add(_ row: WrittenStatement.Row, isReversal: Bool) {
        if isReversal {
            reversals.append(rows.count)
        }
        rows.append(row)
    }

    mutating func skip(line: Int, as reason: SkippedLine.Reason) {
        skipped.append(SkippedLine(line: line, reason: reason))
    }

    /// The period as its balances prove it. Some programs give a reversal the direction of the
    /// entry that it takes back, which only the balances show. A closing balance that no reading
    /// reaches is a mismatch, which the user is asked about.
    func checked(in currency: Currency) -> StatementPeriod {
        guard let closing, let gap = gap(in: currency), gap != 0 else { return self }

        var checked = self
        for index in reversals {
            checked.rows[index].signedAmount = Self.negated(rows[index].signedAmount)
        }
        if checked.gap(in: currency) == 0 {
            return checked
        }

        checked = self
        let size = Money(Int(min(gap.magnitude, UInt128(Money.limit))), currency)
        checked.mismatch = .closingBalanceDiffers(by: size, line: closing.line)
        return checked
    }

    /// The closing balance less the opening one and the rows, if all of them can be read.
    private func gap(in currency: Currency) -> Int128? {
        guard let opening, let closing,
            let end = try? Money(decimal: closing.amount, currency)
        else { return nil }

        var gap = Int128(end.minorUnits)
        for text in [opening.amount] + rows.map(\.signedAmount) {
            guard let amount = try? Money(decimal: text, currency) else { return nil }
            gap -= Int128(amount.minorUnits)
        }
        return gap
    }

    private static func negated(_ amount: String) -> String {
        amount.hasPrefix("-") ? String(amount.dropFirst()) : "-" + amount
    }
}
