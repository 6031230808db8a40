import CoreDomain

/// A correction as its bank gave it. It is kept so that it is applied only once, and also to a
/// row that is imported after it.
struct ImportedCorrection: Hashable, Sendable, Matchable {
    /// A correction may move a row back in time, but not by more than a statement's month.
    private static let mostDaysMovedBack = 31

    /// The bank's id for the row that is corrected. The rest describes the correcting row.
    let correctedID: String
    let action: BankStatement.Correction.Action
    let bankID: String
    let date: CalendarDay
    let amount: Int
    let fingerprint: Fingerprint

    /// Whether the bank has kept the id, and sent the row again as a correction of itself.
    var keepsID: Bool { bankID == correctedID }

    /// The row that this corrects, among rows that have the corrected id.
    ///
    /// Banks reuse ids, as for a purchase and its fee. The row that is most like the correction is
    /// then meant: first by its payee, then by its date, and then by its amount.
    func target(among rows: [ImportedRow]) -> ImportedRow? {
        rows.filter(canCorrect).min { first, second in
            differences(from: first).lexicographicallyPrecedes(differences(from: second))
        }
    }

    /// Whether the row is the correcting row itself.
    func isOwnRow(_ row: ImportedRow) -> Bool {
        row.bankID == bankID && row.wording == wording
    }

    private func canCorrect(_ row: ImportedRow) -> Bool {
        if action == .replace, isOwnRow(row) {
            return false
        }
        // Some banks mark every row as its own correction, and number each file afresh.
        if keepsID {
            return row.date == date
        }
        // A later row is another one with the same id, unless it is much like the correction.
        let isAlike = row.fingerprint == fingerprint || row.amount == amount
        return row.date <= date.adding(days: isAlike ? Self.mostDaysMovedBack : 0)
    }

    private func differences(from row: ImportedRow) -> [Int] {
        let payees = row.fingerprint == fingerprint ? 0 : 1
        let days = abs(row.date.ordinal - date.ordinal)
        let amounts = abs(row.amount - amount)
        return [payees, days, amounts]
    }
}

extension ImportedCorrection {
    /// Fails for a row that corrects nothing.
    init?(_ row: BankStatement.Row) {
        guard let correction = row.correction else { return nil }
        self.init(
            correctedID: correction.correctedID,
            action: correction.action,
            bankID: row.bankID,
            date: row.date,
            amount: row.amount,
            fingerprint: row.fingerprint
        )
    }
}
