import CoreDomain

/// Says which transactions could settle which dates, for one side of one schedule.
///
/// A wrong settlement hides a bill, while a missing one only shows it as overdue. So the less a
/// transaction's text says, the closer its amount and its day must be.
struct SettlementJudge {
    /// Why a transaction is taken for the scheduled one. The strongest comes first.
    enum Evidence: Comparable {
        case nameAndAmount
        case name
        case hintAndAmount
        case hint
    }

    /// A transaction that could settle a date.
    struct Claim {
        let row: Transaction
        /// The date's place in the recurrence.
        let index: Int
        let due: CalendarDay
        let evidence: Evidence

        /// It is negative for a transaction that came early.
        var daysLate: Int { row.date.ordinal - due.ordinal }
    }

    /// A price rise or a bill that varies a little stays within this share: 15.49, then 17.99.
    static let usualChange = 0.2
    /// Without the payee's name, an amount may differ by only this share.
    private static let smallChange = 0.05
    /// Few purchases cost 250.00, or 25,000 yen, so two that do are seldom equal by chance.
    private static let largeAmount = 25_000
    /// Below 20.00 there are so few amounts that even odd ones meet by chance.
    private static let smallAmount = 2_000
    /// Prices end like this, so that many things cost 15.99 or 50.00.
    private static let commonEndings = [0, 49, 50, 90, 95, 99]
    /// The two sides of a transfer are booked within a working week.
    private static let mostDaysInTransit = 5

    let schedule: Schedule
    let side: Schedule.Side
    /// The transactions of the side's account.
    let payees: [PayeeRows]
    /// For a transfer, the days on which the other account has each amount, but for its transfers.
    let otherAccountDays: [Money: [CalendarDay]]
    /// How many schedules of the account have this payee, as two subscriptions to one firm do.
    let namesakeCount: Int

    private var leeway: Recurrence.Frequency.Leeway { schedule.recurrence.frequency.leeway }

    func claims() -> [Claim] {
        let names = ScheduleNames(of: side, in: schedule)
        var namedRows: [Transaction] = []
        var strangers: [PayeeRows] = []
        for payee in payees {
            if let otherAccount = side.otherAccount, let paired = payee.key.otherAccountName {
                namedRows += paired == otherAccount.name ? payee.rows : []
            } else if names.isNamed(in: payee.key) {
                namedRows += payee.rows
            } else {
                strangers.append(payee)
            }
        }

        let all = claims(ofNamed: namedRows) + claims(of: strangers, names, besides: namedRows)
        let refusedIDs = schedule.decisions.filter { $0.kind == .refused }.map(\.transactionID)
        return all.filter { !refusedIDs.contains($0.row.id) }
    }

    // MARK: Transactions that name the payee

    private func claims(ofNamed namedRows: [Transaction]) -> [Claim] {
        let rows = namedRows.filter { $0.amount.hasSign(of: side.amount) }
        let isShop = comeTooOften(rows)

        return rows.flatMap { row -> [Claim] in
            if row.amount == side.amount {
                return isShop
                    ? claimsOnTime(of: row, .nameAndAmount)
                    : claims(of: row, .nameAndAmount, early: leeway.early, late: leeway.catchUp)
            }
            guard !isShop, isLikelyAmount(row.amount) else { return [] }
            return claims(of: row, .name, early: leeway.early, late: leeway.late)
        }
    }

    private func isLikelyAmount(_ amount: Money) -> Bool {
        schedule.varies
            ? amount.hasSign(of: side.amount) : amount.isWithin(Self.usualChange, of: side.amount)
    }

    /// Whether there are clearly more transactions than the schedule explains. Amazon has a
    /// monthly fee of 14.99, but a purchase of 13.50 there must not pass for it.
    private func comeTooOften(_ rows: [Transaction]) -> Bool {
        let days = rows.map(\.date)
        guard let first = days.min(), let last = days.max() else { return false }

        let period = Double(schedule.recurrence.frequency.days)
        let dateCount = 1 + Double(first.days(apartFrom: last)) / period
        let explained = dateCount * Double(namesakeCount)
        let extras = 1 + dateCount / 2
        return Double(rows.count) > explained + extras
    }

    // MARK: Transactions with another text

    private func claims(
        of strangers: [PayeeRows],
        _ names: ScheduleNames,
        besides namedRows: [Transaction]
    ) -> [Claim] {
        // Where the bank's statements do name the payee, another text is another payee.
        let isKnownToBank = namedRows.contains { $0.originalPayee != nil && $0.counterpart == nil }
        var tellingWords: [String: Bool] = [:]

        /// "Acme" tells who it is. "Payment" stands in too many texts to.
        func isTelling(_ word: String) -> Bool {
            if let known = tellingWords[word] { return known }
            let users = strangers.filter { names.wordsShared(with: $0.key).contains(word) }
            let isTelling = !comeTooOften(users.flatMap(\.rows))
            tellingWords[word] = isTelling
            return isTelling
        }

        var claims: [Claim] = []
        for payee in strangers {
            for row in payee.rows where isLikelyAmount(row.amount) {
                if hasOtherSide(row) {
                    let evidence: Evidence = row.amount == side.amount ? .nameAndAmount : .name
                    claims += self.claims(of: row, evidence, early: leeway.early, late: leeway.late)
                    continue
                }
                guard row.amount.isWithin(Self.smallChange, of: side.amount) else { continue }
                let evidence: Evidence = row.amount == side.amount ? .hintAndAmount : .hint
                let onTime = claimsOnTime(of: row, evidence)
                guard !onTime.isEmpty, !comeTooOften(payee.rows) else { continue }

                let sharesWord = names.wordsShared(with: payee.key).contains(where: isTelling)
                if sharesWord || (!isKnownToBank && speaksForItself(row, among: payee.rows)) {
                    claims += onTime
                }
            }
        }
        return claims
    }

    /// Whether a transaction is the scheduled one although its text shares nothing with the payee,
    /// as "ACH OAKWOOD PROPERTIES" shares nothing with "Rent".
    private func speaksForItself(_ row: Transaction, among rows: [Transaction]) -> Bool {
        let isExact = row.amount == side.amount
        let isLarge = abs(row.amount.minorUnits) >= Self.largeAmount
        let isSteady = rows.allSatisfy { $0.amount.isWithin(Self.usualChange, of: row.amount) }

        if let category = schedule.category, !row.categoryNames.isEmpty {
            return row.categoryNames.contains(category) && (isExact || isLarge) && isSteady
        }
        guard isSteady else { return false }
        guard isExact else {
            // Little money comes in, so pay is told by its size even where it varies.
            return isLarge && row.amount.minorUnits > 0
        }
        return isLarge || Self.isOdd(row.amount) || repeats(row, among: rows)
    }

    private static func isOdd(_ amount: Money) -> Bool {
        let size = abs(amount.minorUnits)
        return size >= smallAmount && !commonEndings.contains(size % 100)
    }

    /// Whether the payee has the same amount one date earlier or later.
    private func repeats(_ row: Transaction, among rows: [Transaction]) -> Bool {
        let period = schedule.recurrence.frequency.days
        return rows.contains { other in
            let offBy = abs(other.date.days(apartFrom: row.date) - period)
            return other.amount == row.amount && offBy <= leeway.onTime
        }
    }

    /// Whether the other account of a transfer has the opposite amount, not yet paired with this.
    private func hasOtherSide(_ row: Transaction) -> Bool {
        otherAccountDays[row.amount.negated, default: []].contains { day in
            day.days(apartFrom: row.date) <= Self.mostDaysInTransit
        }
    }

    // MARK: Dates

    private func claimsOnTime(of row: Transaction, _ evidence: Evidence) -> [Claim] {
        claims(of: row, evidence, early: leeway.onTime, late: leeway.onTime)
    }

    /// No leeway reaches further than the next date, or the two before it.
    private func claims(
        of row: Transaction,
        _ evidence: Evidence,
        early: Int,
        late: Int
    ) -> [Claim] {
        let nextIndex = schedule.recurrence.firstIndex(from: row.date)
        return (nextIndex - 2...nextIndex).compactMap { index in
            guard let due = schedule.recurrence.date(at: index) else { return nil }
            let claim = Claim(row: row, index: index, due: due, evidence: evidence)
            return (-early...late).contains(claim.daysLate) ? claim : nil
        }
    }
}
