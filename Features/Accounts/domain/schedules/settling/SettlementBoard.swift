import CoreDomain

/// Hands out transactions to due dates, so that each transaction settles at most one date, and
/// each date has at most one transaction on each side.
struct SettlementBoard {
    /// A claim on one side of the schedule at this place among the statuses.
    struct PlacedClaim {
        let place: Int
        let side: Schedule.Side
        let claim: SettlementJudge.Claim
    }

    private(set) var statuses: [ScheduleStatus]
    private var takenIDs: Set<Transaction.ID> = []
    private let skippedDates: [Set<CalendarDay>]
    private let transactions: any TransactionStore

    init(_ schedules: [Schedule], today: CalendarDay, transactions: any TransactionStore) {
        statuses = schedules.map { ScheduleStatus(schedule: $0, today: today) }
        skippedDates = statuses.map(\.skippedDates)
        self.transactions = transactions
    }

    /// What the user has settled comes before any guess.
    mutating func applyDecisions() throws {
        for (place, status) in statuses.enumerated() {
            for decision in status.schedule.decisions where decision.kind == .settled {
                guard status.schedule.isDue(on: decision.due),
                    let id = decision.transactionID,
                    !takenIDs.contains(id),
                    let row = try transactions.find(id)
                else { continue }
                try settle(decision.due, at: place, by: row)
            }
        }
    }

    /// Grants the best claims first.
    ///
    /// The dates before a schedule's first take part too, and are dropped at the end. That way,
    /// last month's 9.99 to Apple stays with its own schedule, and does not settle the 10.99 that
    /// is due to Apple six days later.
    mutating func grant(_ claims: [PlacedClaim]) throws {
        let admitted = claims.filter(isAdmitted).sorted(by: isBetter)
        var granted: [PlacedClaim] = []
        for placed in admitted where !takenIDs.contains(placed.claim.row.id) && isOpen(placed) {
            try settle(placed.claim.due, at: placed.place, by: placed.claim.row)
            granted.append(placed)
        }
        moveToMissedDates(granted, among: admitted)

        for (place, status) in statuses.enumerated() {
            statuses[place].settlements = status.settlements.filter { due, _ in
                isFollowed(due, by: status)
            }
        }
    }

    /// Rent that is paid on the 25th is nearest to next month's date. While this month's is open,
    /// it is late, and not early.
    private mutating func moveToMissedDates(_ granted: [PlacedClaim], among all: [PlacedClaim]) {
        let claimsByRow = Dictionary(grouping: all, by: \.claim.row.id)
        let oldestFirst = granted.sorted { first, second in first.claim.due < second.claim.due }

        for placed in oldestFirst {
            let status = statuses[placed.place]
            guard -placed.claim.daysLate > status.schedule.recurrence.frequency.leeway.onTime,
                let missed = claimsByRow[placed.claim.row.id]?.first(where: { other in
                    other.place == placed.place && other.claim.index == placed.claim.index - 1
                }),
                status.settlements[missed.claim.due] == nil
            else { continue }

            let rows = statuses[placed.place].settlements.removeValue(forKey: placed.claim.due)
            statuses[placed.place].settlements[missed.claim.due] = rows
        }
    }

    /// A side of a paired transfer brings the other side with it.
    private mutating func settle(_ due: CalendarDay, at place: Int, by row: Transaction) throws {
        var rows = [row]
        if statuses[place].schedule.target != nil,
            let otherID = row.counterpart?.id,
            !takenIDs.contains(otherID),
            let otherSide = try transactions.find(otherID)
        {
            rows.append(otherSide)
        }
        takenIDs.formUnion(rows.map(\.id))
        statuses[place].settlements[due, default: []] += rows
    }

    private func isAdmitted(_ placed: PlacedClaim) -> Bool {
        let status = statuses[placed.place]
        let due = placed.claim.due
        guard isFollowed(due, by: status) else {
            let isOnTime =
                abs(placed.claim.daysLate) <= status.schedule.recurrence.frequency.leeway.onTime
            return isOnTime && placed.claim.evidence <= .name
        }
        return due <= status.schedule.end ?? due && !skippedDates[placed.place].contains(due)
    }

    private func isFollowed(_ due: CalendarDay, by status: ScheduleStatus) -> Bool {
        due >= status.schedule.recurrence.start && due >= status.firstFollowedDay
    }

    private func isOpen(_ placed: PlacedClaim) -> Bool {
        statuses[placed.place].row(settling: placed.claim.due, placed.side) == nil
    }

    /// The evidence decides, then the day, then the amount. The rest only makes the order certain.
    private func isBetter(_ first: PlacedClaim, _ second: PlacedClaim) -> Bool {
        rank(of: first) < rank(of: second)
    }

    private func rank(of placed: PlacedClaim) -> (SettlementJudge.Evidence, Int, Int, Int, Int, Int)
    {
        let claim = placed.claim
        let amountOff = abs(claim.row.amount.minorUnits - placed.side.amount.minorUnits)
        let beforeStart = claim.index < 0 ? 1 : 0
        return (
            claim.evidence, abs(claim.daysLate), amountOff, beforeStart, claim.row.id, placed.place
        )
    }
}
